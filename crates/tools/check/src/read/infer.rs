//! Chooses the best reading of the first lines.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::candidate::{Candidate, Example};
use super::disk_column;
use super::format::Row;
use super::sample::Sample;
use super::titles;
use super::wordings::{Pair, pairs};
use crate::text::names::{Names, Set};
use crate::text::pattern::Pattern;
use crate::text::tokens::Token;
use crate::text::words::{self, Link};

/// A list on one line repeats its wording, so its first few pairs suggest all that there is.
const PAIRS_PER_LINE: usize = 8;
/// Wordings are tried two at a time, so only so many of the most common take part.
const COMMON_WORDINGS: usize = 12;
/// A disk that is named so many tokens before a move may still belong to it.
const NEARBY: usize = 12;

/// The best candidate, with the given patterns or else with those that the text suggests.
pub fn infer<'a>(sample: &'a Sample, names: &Names) -> Option<Candidate<'a>> {
    let build = |patterns, set| {
        Candidate::new(sample, patterns, set).filter(|it| it.spelling(&names.sets[set]).is_some())
    };
    let best = |all: Vec<Candidate<'a>>| all.into_iter().min_by_key(|it| Reverse(rank(it, sample)));
    let given = &sample.options.patterns;
    if !given.is_empty() {
        return best((0..names.sets.len()).filter_map(|set| build(given.clone(), set)).collect());
    }
    let single = |(set, text): (Set, String)| build(vec![text.parse().ok()?], set);
    let mut all: Vec<Candidate> = wordings(sample).into_iter().filter_map(single).collect();
    let doubles = wordings_that_take_turns(&all);
    all.extend(doubles.into_iter().filter_map(|(set, patterns)| build(patterns, set)));
    all.retain(|candidate| is_credible(candidate, sample));

    let chosen = best(all)?;
    let is_reversed = chosen.format.link == Link::Bare && sample.has_header_with_goal_first;
    let finish = |pattern| {
        let pattern = disk_column::mark(pattern, &chosen, sample.options.start.disks());
        if is_reversed { pattern.reversed() } else { pattern }
    };
    build(chosen.format.patterns.iter().map(finish).collect(), chosen.format.set)
}

/// Every wording in the sample, as the text of a pattern.
fn wordings(sample: &Sample) -> BTreeSet<(Set, String)> {
    let mut cores: BTreeMap<_, Vec<Pair>> = BTreeMap::new();
    for pair in sample.rows.iter().flat_map(|row| pairs(&row.tokens, None)) {
        cores.entry((pair.set, pair.core().to_lowercase())).or_default().push(pair);
    }
    // In a long text, words that always join the same two pegs are not worth a try.
    let is_varied = |uses: &[Pair]| uses.iter().any(|pair| pair.pegs() != uses[0].pegs());
    cores.retain(|_, uses| sample.is_complete || uses[0].link() != Link::Words || is_varied(uses));

    let mut wordings = BTreeSet::new();
    let share_a_line = |one: &Pair, other: &Pair| std::ptr::eq(one.tokens, other.tokens);
    for line in cores.values().flat_map(|uses| uses.chunk_by(share_a_line)) {
        // "1 1 1 3" has three pairs, but they overlap. It is one move, and no list.
        let is_a_list = line.len() > 3 || line.windows(2).any(|two| two[0].second < two[1].first);
        for pair in line.iter().take(PAIRS_PER_LINE) {
            let earlier = line.iter().rfind(|it| is_a_list && it.second < pair.first);
            let texts = pair.wordings(earlier.map_or(0, |it| it.second + 1), is_a_list);
            wordings.extend(texts.into_iter().map(|text| (pair.set, text)));
        }
    }
    wordings
}

/// A base case often has a wording of its own. Then two wordings take turns.
fn wordings_that_take_turns(all: &[Candidate]) -> Vec<(Set, Vec<Pattern>)> {
    let mut common: Vec<&Candidate> = all.iter().filter(|it| it.format.link > Link::Bare).collect();
    common.sort_by_key(|it| Reverse(it.coverage()));
    common.truncate(COMMON_WORDINGS);
    let mut doubles = Vec::new();
    for Candidate { format, moves: odd, .. } in &common {
        for Candidate { format: other, moves: even, .. } in &common {
            let has_between = |two: &&[Example]| {
                even.iter().any(|it| (two[0].line..two[1].line).contains(&it.line))
            };
            let turns = odd.windows(2).filter(has_between).count();
            let overlap = odd.iter().any(|one| even.iter().any(|other| one.line == other.line));
            // In a right list they alternate. A third of the turns is enough, for a wrong one.
            if format.set == other.set && !overlap && 3 * turns >= odd.len().max(even.len()) {
                doubles.push((format.set, [&format.patterns[..], &other.patterns].concat()));
            }
        }
    }
    doubles
}

/// Almost any text has two words or numbers that could be pegs.
fn is_credible(it: &Candidate, sample: &Sample) -> bool {
    // "Solving 3 disks from A to C" is a title, or a trace of the calls.
    let is_a_title = || !it.solves(sample) && it.mostly(|tokens, _| titles::counts_disks(tokens));
    let has_a_disk_nearby = |tokens: &[Token], Example { found, .. }: &Example| {
        words::names_a_disk(&tokens[found.span.start.saturating_sub(NEARBY)..found.span.end])
    };
    let leaves_out_the_disk = || !it.names_disks() && it.mostly(has_a_disk_nearby);
    (it.format.link == Link::Arrow || it.solves(sample) || fits_most_lines(it, sample))
        && !is_a_title()
        && !leaves_out_the_disk()
}

/// What a wording needs if it has no arrow or "to", and does not solve the puzzle.
fn fits_most_lines(it: &Candidate, sample: &Sample) -> bool {
    let span = it.format.first_line..it.moves[it.moves.len() - 1].line;
    let is_a_call = |pair: Pair| pair.tokens[pair.first].is_word() && pair.has_third_peg();
    let has_a_move = |tokens: &[Token]| {
        !titles::is_about_the_puzzle(tokens) && !pairs(tokens, Some(it.format.set)).all(is_a_call)
    };
    let rows = sample.rows.iter().filter(|row| span.contains(&row.line) || has_a_move(&row.tokens));
    // With one pair of pegs, only the rest of the line can show that it is a move.
    let has_one_disk = sample.options.start.disks().get() == 1;
    let stands_alone = it.mostly(|tokens, Example { pair, found, .. }| match it.format.link {
        Link::Bare => tokens[found.span.end..].iter().all(Token::is_mark),
        // "o" and "a" are also words.
        _ => has_one_disk && !tokens[pair.first].is_in("o") && tokens[pair.first].text != "a",
    });
    // In a picture of the towers, the same number often stands twice in a row.
    let is_a_picture = it.mostly(|tokens, Example { pair, .. }| {
        tokens[pair.first].is_number() && pair.pegs()[0] == pair.pegs()[1]
    });
    // Two lines in three leaves room for a title and a total around a short list.
    3 * it.size() >= 2 * rows.count()
        && !is_a_picture
        && it.is_plain()
        && (it.is_varied() || stands_alone)
}

/// What makes one reading better than another, from the most important.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    solves: bool,
    is_no_comment: bool,
    is_a_list: bool,
    link: Link,
    is_plain: bool,
    names_disks: bool,
    is_varied: bool,
    size: usize,
    has_no_doubt: bool,
    tokens_covered: usize,
    moves_between_two_pegs: usize,
    moves_on_course: usize,
    legal_moves: u64,
}

fn rank(it: &Candidate, sample: &Sample) -> Rank {
    let (routes, link) = (it.routes(), it.format.link);
    let is_repeated = it.is_varied() || (link == Link::Arrow && routes.len() > 1);
    let disks = sample.options.start.disks().get();
    let (referee, moves_on_course) = sample.replay(&routes);
    let is_read = |row: &Row| it.format.read(row, it.format.scan(&row.tokens)).is_ok();
    Rank {
        solves: it.solves(sample),
        is_no_comment: !it.mostly(|tokens, it| titles::is_a_comment(tokens, &it.found)),
        is_a_list: is_repeated && disks > 1,
        link,
        is_plain: it.is_plain(),
        names_disks: it.names_disks(),
        is_varied: it.is_varied(),
        size: it.size(),
        // With one disk nothing repeats, so only the other lines can tell a move from a title.
        has_no_doubt: disks == 1 && sample.rows.iter().all(is_read),
        tokens_covered: it.coverage(),
        moves_between_two_pegs: routes.iter().filter(|(from, to)| from != to).count(),
        moves_on_course,
        legal_moves: referee.moves,
    }
}
