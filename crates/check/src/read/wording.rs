//! The sentence that a program prints for every move, and how closely a record fits it.

use super::pair::{Link, Pair};
use super::tokens::{Kind, Token};

/// The tokens of a move up to its second peg, with the values left blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wording {
    parts: Vec<(Kind, String)>,
    /// Where its pegs are, counted from its own start.
    pub pair: Pair,
}

/// How a record stands to the wording.
pub enum Fit<'a> {
    /// It is a move.
    Exact(Pair),
    /// It is worded as a move, but this is no peg.
    NoPeg(&'a str),
    /// It differs in one word: "1st move" and "4th move".
    Near(Pair),
    /// It ends as a move does, but more or less comes before that: the wording starts at `start`.
    Ending {
        pair: Pair,
        start: usize,
    },
    /// It only has two pegs.
    Loose(Pair),
    None,
}

impl Wording {
    /// Whatever stands in brackets before the move, such as a time or a board, is left out.
    pub fn of(record: &[Token], pair: Pair) -> Wording {
        let closing =
            record[..pair.first].iter().rposition(|t| t.text.starts_with([']', '}', ')']));
        let start = skip_marks(record, closing.unwrap_or(0));
        let part =
            |t: &Token| (t.kind, if t.is_value() { String::new() } else { t.text.to_lowercase() });
        Wording {
            parts: record[start..=pair.second].iter().map(part).collect(),
            pair: Pair { first: pair.first - start, second: pair.second - start, ..pair },
        }
    }

    pub fn length(&self) -> usize {
        self.parts.len()
    }

    /// How many numbers it has before its first peg.
    pub fn numbers(&self) -> usize {
        self.parts[..self.pair.first].iter().filter(|(kind, _)| *kind == Kind::Number).count()
    }

    /// Whether a move is only numbers and marks, as dates, totals and boards are too.
    pub fn is_bare_numbers(&self) -> bool {
        self.pair.link == Link::Bare && self.peg_kind() == Kind::Number
    }

    fn peg_kind(&self) -> Kind {
        self.parts[self.pair.first].0
    }

    pub fn fit<'a>(&self, record: &[Token<'a>]) -> Fit<'a> {
        self.fit_from_the_start(record).unwrap_or_else(|| self.fit_from_the_pegs(record))
    }

    fn fit_from_the_start<'a>(&self, record: &[Token<'a>]) -> Option<Fit<'a>> {
        let start = skip_marks(record, 0);
        let (tokens, after) = record[start..].split_at_checked(self.length())?;
        // With a weak link, one more value makes it something else: "3 2 1" is not "3 2".
        if self.pair.link != Link::Arrow && after.iter().any(|token| token.kind == self.peg_kind())
        {
            return None;
        }
        let pair =
            Pair { first: start + self.pair.first, second: start + self.pair.second, ..self.pair };
        let is_slot = |i| i == self.pair.first || i == self.pair.second;
        let differs =
            |&i: &usize| !is_slot(i) && !tokens[i].is_like(self.parts[i].0, &self.parts[i].1);
        let differences = (0..tokens.len()).filter(differs).take(2).count();
        match (differences, record[pair.first], record[pair.second]) {
            (0, Token { peg: Some(_), .. }, Token { peg: Some(_), .. }) => Some(Fit::Exact(pair)),
            (0, first, second) => {
                let (stray, other) =
                    if first.peg.is_none() { (first, second) } else { (second, first) };
                // In a short wording only a word like a peg's name counts: "A -> D", not "Goal -> C".
                let is_like_a_peg = match self.peg_kind() {
                    Kind::Number => stray.kind == Kind::Number && other.kind == Kind::Number,
                    _ => {
                        other.peg.is_some()
                            && stray.kind == Kind::Word
                            && (stray.text.len() == 1) == (other.text.len() == 1)
                    }
                };
                (self.pair.first >= 2 && self.pair.link != Link::Bare || is_like_a_peg)
                    .then_some(Fit::NoPeg(stray.text))
            }
            (1, ..) if self.pair.first >= 2 && !self.is_bare_numbers() => {
                pair.pegs(record).map(|_| Fit::Near(pair))
            }
            _ => None,
        }
    }

    fn fit_from_the_pegs<'a>(&self, record: &[Token<'a>]) -> Fit<'a> {
        let Some(pair) = Pair::find(record, self.peg_kind()).filter(|p| p.pegs(record).is_some())
        else {
            return Fit::None;
        };
        if Wording::of(record, pair) == *self {
            return Fit::Exact(pair);
        }
        let from_the_end = record[..=pair.second].iter().rev().zip(self.parts.iter().rev());
        if from_the_end.clone().all(|(token, (kind, text))| token.is_like(*kind, text)) {
            return Fit::Ending { pair, start: pair.second + 1 - from_the_end.len() };
        }
        let (kind, text) = &self.parts[self.pair.first + 1];
        let looks_like_a_move = match self.peg_kind() {
            Kind::Number => {
                pair.link == Link::Arrow
                    || (*kind == Kind::Word && record[pair.first + 1].is_like(*kind, text))
            }
            _ => {
                !pair.has_third_name(record)
                    && (pair.link == Link::Arrow || pair.second - pair.first <= 4)
            }
        };
        if looks_like_a_move { Fit::Loose(pair) } else { Fit::None }
    }

    /// Whether the pegs and their link stand a second time after this pair.
    pub fn recurs(&self, record: &[Token], pair: Pair) -> bool {
        let core = &self.parts[self.pair.first..];
        let fits = |tokens: &[Token]| {
            tokens.iter().zip(core).all(|(t, (kind, text))| t.is_like(*kind, text))
        };
        record[pair.second + 1..].windows(core.len()).any(fits)
    }
}

fn skip_marks(record: &[Token], start: usize) -> usize {
    start + record[start..].iter().take_while(|token| token.kind == Kind::Mark).count()
}
