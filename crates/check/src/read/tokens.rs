//! A line into words, numbers, peg names and marks.

use hanoi_core::Peg;

use super::names::{PegNames, same};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    /// A word that names a peg.
    Name,
    Word,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where in the line it starts.
    pub at: usize,
    /// The peg that a name or a number could stand for.
    pub peg: Option<Peg>,
}

impl Token<'_> {
    /// Whether it is of a kind that changes from move to move.
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Name)
    }

    /// Whether it would do in the place of a token of this kind and text.
    pub fn is_like(&self, kind: Kind, text: &str) -> bool {
        self.kind == kind && (self.is_value() || same(self.text, text))
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// Whether `next` follows with no space between.
    pub fn touches(&self, next: &Token) -> bool {
        self.at + self.text.len() == next.at
    }

    pub fn is_arrow(&self) -> bool {
        self.text.starts_with(|c| matches!(c, '>' | '→'..='⇿' | '➔'..='➾' | '⟶'..='⟿' | '▶' | '»'))
    }
}

/// The tokens of a line. Spaces, quotes and colour codes only keep them apart.
pub fn tokens<'a>(line: &'a str, names: &'a PegNames) -> impl Iterator<Item = Token<'a>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\'' | '"' | '`' | '‘'..='”')
        });
        while let Some(code) = rest.strip_prefix("\x1b[") {
            let after = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            rest =
                after.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(after).trim_start();
        }
        let (kind, length, peg) = first_token(rest, names)?;
        let token = Token { kind, text: &rest[..length], at: line.len() - rest.len(), peg };
        rest = &rest[length..];
        // A spreadsheet may save the cell 2 as 2.0.
        if kind == Kind::Number
            && let Some(after) = rest.strip_prefix(".0")
            && (after.is_empty() || after.starts_with([',', ';', '\t', '"']))
        {
            rest = after;
        }
        Some(token)
    })
}

fn first_token(text: &str, names: &PegNames) -> Option<(Kind, usize, Option<Peg>)> {
    let (kind, length) = plain_token(text)?;
    if names.numeric {
        return Some((kind, length, names.peg(&text[..length])));
    }
    // A name may be several tokens, like "T1", but may not end inside one. Some contests want "AC".
    let is_pair = length == 2 && text[..2].bytes().all(|b| b"ABCabc".contains(&b));
    let ends_a_token = |end: usize| {
        let mut at = length;
        while at < end {
            at += plain_token(&text[at..]).map_or(1, |(_, length)| length);
        }
        at == end || is_pair
    };
    match names.starting(text).find(|&(end, _)| ends_a_token(end)) {
        Some((end, peg)) => Some((Kind::Name, end, Some(peg))),
        None => Some((kind, length, None)),
    }
}

fn plain_token(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let run = |within: fn(char) -> bool| text.len() - text.trim_start_matches(within).len();
    Some(if first.is_ascii_digit() {
        (Kind::Number, run(|c| c.is_ascii_digit()))
    } else if first.is_lowercase() || first.is_uppercase() {
        // A capital after a small letter starts a word, as in "pegA", and so does the M of "CMove".
        let capitals = run(char::is_uppercase);
        let length = text.len() - text[capitals..].trim_start_matches(char::is_lowercase).len();
        let last_capital = text[..capitals].char_indices().last().map_or(0, |(at, _)| at);
        (Kind::Word, if last_capital > 0 && length > capitals { last_capital } else { length })
    } else if first.is_alphabetic() {
        // Scripts with no capitals often have no spaces either.
        (Kind::Word, first.len_utf8())
    } else {
        (Kind::Mark, text.len() - text.trim_start_matches(first).len())
    })
}
