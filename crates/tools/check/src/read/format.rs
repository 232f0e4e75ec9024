//! Matches patterns strictly: which moves are on a line, and whether anything else looks like one.

use hanoi_core::Peg;

use super::found::Doubt;
use super::titles::{is_about_the_puzzle, lead, states_the_task};
use super::wordings::{Pair, pairs};
use crate::options::Options;
use crate::text::names::Set;
use crate::text::pattern::{Match, Pattern};
use crate::text::tokens::Token;
use crate::text::words::{self, Link};

/// "from A to" is so many words. A wording with more does not occur by chance.
const SHORT_WORDING: usize = 3;

/// The matches on a line that have two pegs, and those that do not.
pub type Scan = (Vec<Match>, Vec<Match>);

/// A line as tokens, with its number.
pub struct Row<'a> {
    pub line: u64,
    pub tokens: Vec<Token<'a>>,
}

/// How one list writes its moves.
#[derive(Clone)]
pub struct Format {
    pub patterns: Vec<Pattern>,
    pub set: Set,
    /// The weakest link of its patterns.
    pub link: Link,
    /// What may stand before a move on its line. See [`lead`].
    pub leads: Vec<String>,
    /// The line of the first move, which may also have a prompt.
    pub first_line: u64,
    pub first_peg: Peg,
    /// The patterns were not given by hand, so a move in another wording may have been missed.
    pub is_inferred: bool,
}

impl Format {
    pub fn new(patterns: Vec<Pattern>, set: Set, options: &Options) -> Format {
        let (first_peg, is_inferred) = (options.first_peg(), options.patterns.is_empty());
        let link = patterns.iter().map(|it| it.link).min().unwrap_or(Link::Bare);
        Format { patterns, set, link, leads: Vec::new(), first_line: 0, first_peg, is_inferred }
    }

    /// The moves on a line, or the reason to doubt it.
    pub fn read(&self, row: &Row, (mut moves, broken): Scan) -> Result<Vec<Match>, Doubt> {
        let &Row { line, ref tokens } = row;
        if broken.iter().any(|found| self.has_a_bad_peg(row, found, moves.len() > 1)) {
            return Err(Doubt::BadPeg);
        }
        if moves.is_empty() || !self.start_like_moves(row, &moves) {
            let mut pairs = pairs(tokens, Some(self.set));
            let stray = pairs.find(|&pair| self.is_a_stray_move(line, pair));
            match stray.filter(|_| !is_about_the_puzzle(tokens)) {
                Some(pair) if self.is_inferred => {
                    return Err(Doubt::Stray(pair.wording(0..pair.second + 1)));
                }
                // A pattern that was given by hand settles the question.
                Some(_) => {}
                None => moves.clear(),
            }
        }
        Ok(if line < self.first_line { Vec::new() } else { moves })
    }

    pub fn scan(&self, tokens: &[Token]) -> Scan {
        let (mut moves, mut broken) = (Vec::with_capacity(tokens.len() / 2), Vec::<Match>::new());
        let mut start = 0;
        while start < tokens.len() {
            let found = self.patterns.iter().filter_map(|it| it.match_at(tokens, start, self.set));
            match found.max_by_key(|found| (found.route().is_some(), found.span.end)) {
                Some(found) if found.route().is_some() => {
                    broken.pop_if(|earlier| earlier.span.end > start);
                    start = found.span.end;
                    moves.push(found);
                }
                other => {
                    broken.extend(other);
                    start += 1;
                }
            }
        }
        if matches!(&moves[..], [only] if self.is_among_other_numbers(tokens, only)) {
            moves.clear();
        }
        (moves, broken)
    }

    /// A move that has a line of its own must come after the usual words, unless it is the first.
    pub fn start_like_moves(&self, row: &Row, moves: &[Match]) -> bool {
        row.line == self.first_line
            || !matches!(moves, [only] if !self.leads.contains(&lead(&row.tokens, only)))
    }

    /// "3 2 1" does not hold the move "3 2".
    fn is_among_other_numbers(&self, tokens: &[Token], found: &Match) -> bool {
        let has_a_number = |tokens: &[Token]| tokens.iter().any(Token::is_number);
        let follows_a_number =
            lead(tokens, found).is_empty() && has_a_number(&tokens[..found.span.start]);
        self.link == Link::Bare
            && !tokens[found.span.clone()].iter().any(Token::is_word)
            && (follows_a_number || has_a_number(&tokens[found.span.end..]))
    }

    /// "Move disk 1 from A to D", "A -> undefined", "A ->".
    fn has_a_bad_peg(&self, Row { line, tokens }: &Row, found: &Match, is_in_a_list: bool) -> bool {
        let own = &tokens[found.span.clone()];
        let Some(peg) = found.from.or(found.to).map(|(place, _)| &tokens[place]) else {
            return words::names_a_disk(own);
        };
        // Much text fits a short wording, so then more has to be right.
        let is_long = own.iter().filter(|token| token.is_word()).count() > SHORT_WORDING;
        let mut others = tokens[..found.span.start].iter().chain(&tokens[found.span.end..]);
        let fills_the_line = others.all(Token::is_mark);
        let is_like_the_peg = |it: &&Token| it.kind == peg.kind && it.text.len() == peg.text.len();
        let has_two_names = own.iter().filter(is_like_the_peg).count() > 1;
        let is_after_the_titles = *line >= self.first_line;
        match self.link {
            _ if is_long => true,
            Link::Bare => is_after_the_titles && fills_the_line && has_two_names,
            _ if has_two_names => fills_the_line || is_in_a_list,
            _ => is_after_the_titles && fills_the_line,
        }
    }

    /// Two pegs that are joined or introduced as in a move, unless the line is a title or a call.
    fn is_a_stray_move(&self, line: u64, pair: Pair) -> bool {
        let (tokens, from) = (pair.tokens, pair.pegs()[0]);
        let is_title = line < self.first_line && states_the_task(tokens, from, self.first_peg);
        let opening = tokens[..pair.first].iter().find(|token| token.is_word());
        let moves_have = |part: &str| self.patterns.iter().any(|it| it.to_string().contains(part));
        let is_joined = || match pair.link() {
            Link::Arrow => true,
            // With more than two pegs on the line, it could be a total or a board.
            Link::Bare if tokens.len() == 2 => self.link < Link::Arrow && line > self.first_line,
            Link::Bare if tokens[pair.first].is_number() => false,
            Link::Words if opening.is_some_and(|it| moves_have(&format!("{} ", it.text))) => true,
            _ if line > self.first_line
                && words::has(tokens, words::DISK)
                && pair.may_be_a_move() =>
            {
                true
            }
            _ => moves_have(&pair.core()),
        };
        !is_title && is_joined() && !pair.has_third_peg()
    }
}
