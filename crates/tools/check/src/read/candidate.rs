//! One reading of the first lines of a list.

use hanoi_core::Peg;

use super::format::{Format, Row};
use super::sample::Sample;
use super::titles::{self, is_a_comment, is_like_a_title, lead, usual_leads};
use super::wordings::Pair;
use crate::text::names::Set;
use crate::text::pattern::{Match, Pattern};
use crate::text::tokens::Token;
use crate::text::words;

/// A move in the sample.
pub struct Example<'a> {
    pub line: u64,
    pub pair: Pair<'a>,
    pub found: Match,
}

/// A line, and the matches on it.
type Moves<'a> = (&'a Row<'a>, Vec<Match>);

/// A format, and the moves that it finds in the sample.
pub struct Candidate<'a> {
    pub format: Format,
    pub moves: Vec<Example<'a>>,
    pub may_start_with_a_title: bool,
}

impl<'a> Candidate<'a> {
    /// `None` if the patterns find no move.
    pub fn new(sample: &'a Sample, patterns: Vec<Pattern>, set: Set) -> Option<Candidate<'a>> {
        let format = Format::new(patterns, set, sample.options);
        let scanned = sample.rows.iter().map(|row| (row, format.scan(&row.tokens).0));
        let mut rows: Vec<_> = scanned.filter(|(_, moves)| !moves.is_empty()).collect();
        let is_commented = |(row, moves): &Moves| is_a_comment(&row.tokens, &moves[0]);
        if !rows.iter().all(is_commented) {
            rows.retain(|row| !is_commented(row));
        }
        let all: Vec<_> = rows.iter().map(|(row, moves)| lead(&row.tokens, &moves[0])).collect();
        let usual = Format { leads: usual_leads(all.clone(), format.link), ..format.clone() };
        let mut it = Candidate::of(sample, usual, rows.clone())?;
        if all.iter().all(|lead| *lead == all[0]) || it.solves(sample) {
            return Some(it);
        }
        // A remark among the moves is no wrong move, if the list is right without it.
        let commonest =
            all.iter().max_by_key(|&one| all.iter().filter(|&other| other == one).count());
        let is_first_unusual = it.format.first_line == rows[0].0.line && commonest != all.first();
        it.may_start_with_a_title |= is_first_unusual && sample.is_solved_by(&it.routes()[1..]);
        let strict = Format { leads: commonest.into_iter().cloned().collect(), ..format };
        Candidate::of(sample, strict, rows).filter(|it| it.solves(sample)).or(Some(it))
    }

    fn of(
        sample: &'a Sample,
        mut format: Format,
        mut rows: Vec<Moves<'a>>,
    ) -> Option<Candidate<'a>> {
        let set = format.set;
        let (Row { line, tokens }, first) = rows.first()?;
        format.first_line = *line;
        let may_start_with_a_title = first.len() == 1
            && is_like_a_title(tokens, &first[0], &format.leads, format.link, sample.options);
        let counts_disks = titles::counts_disks(tokens) && !format.leads.contains(&String::new());
        rows.retain(|(row, moves)| format.start_like_moves(row, moves));
        let examples = rows.into_iter().flat_map(|(&Row { line, ref tokens }, moves)| {
            let example = move |found| Example { line, pair: Pair::of(tokens, &found, set), found };
            moves.into_iter().map(example)
        });
        let mut it = Candidate { format, moves: examples.collect(), may_start_with_a_title };
        // It is a title for sure if it says "3 disks", or if the next move cannot follow it.
        if may_start_with_a_title && (counts_disks || sample.replay(&it.routes()).1 < 2) {
            it.moves.remove(0);
            (it.format.first_line, it.may_start_with_a_title) = (it.moves.first()?.line, false);
        }
        Some(it)
    }

    pub fn routes(&self) -> Vec<(Peg, Peg)> {
        self.moves.iter().filter_map(|example| example.found.route()).collect()
    }

    /// Whether at least half of the moves pass this test.
    pub fn mostly(&self, test: impl Fn(&[Token], &Example) -> bool) -> bool {
        2 * self.moves.iter().filter(|it| test(it.pair.tokens, it)).count() >= self.moves.len()
    }

    /// Titles and captions always name the same pegs.
    pub fn is_varied(&self) -> bool {
        let mut routes = self.routes().into_iter().filter(|(from, to)| from != to);
        routes.next().is_some_and(|first| routes.any(|route| route != first))
    }

    pub fn solves(&self, sample: &Sample) -> bool {
        self.is_varied() && sample.is_solved_by(&self.routes())
    }

    pub fn names_disks(&self) -> bool {
        self.mostly(|tokens, it| words::names_a_disk(&tokens[it.found.span.clone()]))
    }

    fn lines(&self) -> usize {
        self.moves.chunk_by(|one, other| one.line == other.line).count()
    }

    /// How many moves it has. Two on a line count as one, because "1 1 1 3" is one move.
    pub fn size(&self) -> usize {
        if self.moves.len() > 2 * self.lines() { self.moves.len() } else { self.lines() }
    }

    /// How many tokens its moves have.
    pub fn coverage(&self) -> usize {
        self.moves.iter().map(|example| example.found.span.len()).sum()
    }

    /// Calls, boards and titles name a third peg, or speak of the whole puzzle.
    pub fn is_plain(&self) -> bool {
        let is_something_else = |tokens: &[Token], it: &Example| {
            let prompt = tokens[..it.pair.first].iter().rposition(|it| it.is_in("? : ="));
            it.pair.has_third_peg() || titles::is_about_the_puzzle(&tokens[prompt.unwrap_or(0)..])
        };
        self.moves.len() > self.lines() || !self.mostly(is_something_else)
    }

    /// The names as the list spells them. `None` if it has two names for one peg.
    pub fn spelling(&self, usual: &[String; 3]) -> Option<[String; 3]> {
        let mut seen: [Option<&Token>; 3] = [None; 3];
        for Example { pair: Pair { tokens, .. }, found, .. } in &self.moves {
            for (place, peg) in found.from.into_iter().chain(found.to) {
                if seen[peg as usize].get_or_insert(&tokens[place]).lower != tokens[place].lower {
                    return None;
                }
            }
        }
        Some([0, 1, 2].map(|peg| seen[peg].map_or(&*usual[peg], |token| token.text).to_owned()))
    }
}
