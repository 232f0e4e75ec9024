//! The wording of a move, with holes for its pegs and its disk.

use std::ops::Range;
use std::{fmt, str::FromStr};

use hanoi_core::Peg;
use unicode_normalization::UnicodeNormalization;

use super::names::{Names, Set};
use super::tokens::{Token, tokens};
use super::words::{self, Link};

/// How a list writes a move, such as `Move disk {disk} from {from} to {to}`.
///
/// `{from}` and `{to}` are pegs, `{disk}` is optional, and `{_}` is any one word or number. Spaces,
/// quotes and letter case make no difference. A pattern matches anywhere in a line, and repeatedly.
#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    parts: Vec<Part>,
    pub(crate) link: Link,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    From,
    To,
    Disk,
    Any,
    Text(String),
}

const HOLES: [(&str, Part); 4] =
    [("{from}", Part::From), ("{to}", Part::To), ("{disk}", Part::Disk), ("{_}", Part::Any)];

/// A place where a line has the wording of a pattern. All numbers are places of tokens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Match {
    pub span: Range<usize>,
    /// `None` if the text has no peg in that hole.
    pub from: Option<(usize, Peg)>,
    pub to: Option<(usize, Peg)>,
    pub disk: Option<usize>,
}

impl Match {
    pub fn route(&self) -> Option<(Peg, Peg)> {
        Some((self.from?.1, self.to?.1))
    }
}

impl Pattern {
    /// For the grader: whether no arrow and no word joins the pegs.
    #[doc(hidden)]
    pub fn is_bare(&self) -> bool {
        self.link == Link::Bare
    }

    #[inline(always)]
    pub(crate) fn match_at(&self, tokens: &[Token], start: usize, set: Set) -> Option<Match> {
        let mut found = Match { span: start..start, ..Match::default() };
        for (index, part) in self.parts.iter().enumerate() {
            let (place, token) = (found.span.end, tokens.get(found.span.end));
            match part {
                // A prompt with no space at its end runs into the first word.
                Part::Text(text) if index == 0 && text.len() > 2 => {
                    token.filter(|token| token.lower.ends_with(text))?;
                }
                Part::Text(text) => {
                    _ = token.filter(|token| token.lower.bytes().eq(text.bytes()))?
                }
                Part::Any => _ = token.filter(|token| !token.is_mark())?,
                Part::Disk => {
                    found.disk = token.filter(|token| token.is_number()).map(|_| Some(place))?
                }
                Part::From | Part::To => {
                    let peg = token.and_then(|token| token.peg(set)).map(|peg| (place, peg));
                    *if *part == Part::From { &mut found.from } else { &mut found.to } = peg;
                    let is_next = |token: &Token| matches!(self.parts.get(index + 1), Some(Part::Text(next)) if *next == token.lower);
                    if peg.is_none() && token.is_none_or(|token| token.is_mark() || is_next(token))
                    {
                        // The hole is empty.
                        continue;
                    }
                }
            }
            found.span.end += 1;
        }
        Some(found)
    }

    /// The same wording with `{from}` and `{to}` exchanged.
    pub(crate) fn reversed(&self) -> Pattern {
        let pieces: Vec<String> =
            self.text.split("{from}").map(|s| s.replace("{to}", "{from}")).collect();
        pieces.join("{to}").parse().expect("it has the same holes")
    }

    /// The place of each `{_}` among the tokens of a match.
    pub(crate) fn blanks(&self) -> Vec<usize> {
        (0..self.parts.len()).filter(|&index| self.parts[index] == Part::Any).collect()
    }

    /// The same wording with `{disk}` for the `{_}` at this place.
    pub(crate) fn with_disk(&self, place: usize) -> Pattern {
        let earlier = self.blanks().iter().filter(|&&blank| blank < place).count();
        let (at, _) = self.text.match_indices("{_}").nth(earlier).expect("it has this blank");
        let text = format!("{}{{disk}}{}", &self.text[..at], &self.text[at + "{_}".len()..]);
        text.parse().expect("it had no disk before")
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Pattern, String> {
        let (text, no_names): (String, _) = (text.trim().nfkc().collect(), Names::default());
        let mut parts = Vec::new();
        let mut end = 0;
        for token in tokens(&text, &no_names) {
            if token.at >= end {
                let hole = HOLES.into_iter().find(|(name, _)| text[token.at..].starts_with(name));
                end = token.at + hole.as_ref().map_or(0, |(name, _)| name.len());
                parts.push(hole.map_or(Part::Text(token.lower.into_owned()), |(_, part)| part));
            }
        }
        let count = |wanted| parts.iter().filter(|&part| *part == wanted).count();
        if count(Part::From) != 1 || count(Part::To) != 1 || count(Part::Disk) > 1 {
            return Err("a pattern needs {from} and {to} once each, and may have one {disk}, \
                        as in 'disk {disk} from {from} to {to}'"
                .to_owned());
        }
        let between = text.replace("{to}", "{from}").replace("{disk}", "").replace("{_}", "");
        let link =
            words::link(&tokens(between.split("{from}").nth(1).unwrap_or_default(), &no_names));
        Ok(Pattern { text, parts, link })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}
