//! A line into words, numbers and marks.

use std::borrow::Cow;

use hanoi_core::Peg;

use super::names::{Names, Set};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub lower: Cow<'a, str>,
    /// Where in the line it starts.
    pub at: usize,
    pub meanings: &'a [(Set, Peg)],
}

impl Token<'_> {
    pub fn peg(&self, set: Set) -> Option<Peg> {
        self.meanings.iter().find(|meaning| meaning.0 == set).map(|meaning| meaning.1)
    }

    /// Spaces separate the words, and none is a number.
    pub fn is_in(&self, words: &str) -> bool {
        let is_it = |word: &[u8]| word == self.lower.as_bytes();
        !self.is_number() && words.as_bytes().split(|&byte| byte == b' ').any(is_it)
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn is_mark(&self) -> bool {
        self.kind == Kind::Mark
    }

    /// A name such as `A`.
    pub fn is_a_capital(&self) -> bool {
        !self.meanings.is_empty() && self.text.len() == 1 && self.text != self.lower
    }

    /// A number too large for a `u32` is as wrong a disk as the largest `u32` is.
    pub fn value(&self) -> u32 {
        self.text.parse().unwrap_or(u32::MAX)
    }

    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

/// Spaces and quotes only keep tokens apart.
pub fn tokens<'a>(line: &'a str, names: &'a Names) -> Vec<Token<'a>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\0' | '\'' | '"' | '`' | '‘'..='”');
    let mut tokens = Vec::with_capacity(line.len() / 2);
    let mut rest = line.trim_start_matches(is_gap);
    while let Some((kind, length)) = given_name(rest, names).or_else(|| first_token(rest)) {
        let (text, mut after) = rest.split_at(length);
        let lower = match text.as_bytes() {
            // Most pegs are one capital, and this saves making a string for each.
            &[capital @ b'A'..=b'Z'] => LETTERS[usize::from(capital - b'A')..][..1].into(),
            _ if text.contains(char::is_uppercase) => text.to_lowercase().into(),
            _ => Cow::from(text),
        };
        let (at, meanings) = (line.len() - rest.len(), names.meanings(&lower));
        tokens.push(Token { kind, text, lower, at, meanings });
        if kind == Kind::Number {
            after = without_number_ending(after);
        }
        rest = after.trim_start_matches(is_gap);
    }
    tokens
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let run = |within: fn(char) -> bool| text.len() - text.trim_start_matches(within).len();
    Some(if first.is_ascii_digit() {
        (Kind::Number, run(|c| c.is_ascii_digit()))
    } else if first.is_lowercase() || first.is_uppercase() {
        // A capital after a small letter starts a word, as in "pegA", and so does the M of "CMove".
        let capitals = run(char::is_uppercase);
        let length = text.len() - text[capitals..].trim_start_matches(char::is_lowercase).len();
        let last_capital = text[..capitals].char_indices().last().map_or(0, |(at, _)| at);
        // Some contests write a move as "AC".
        let is_two_pegs = length == 2 && text[..2].chars().all(|c| "ABCabc".contains(c));
        match last_capital {
            _ if is_two_pegs => (Kind::Word, 1),
            1.. if length > capitals => (Kind::Word, last_capital),
            _ => (Kind::Word, length),
        }
    } else {
        // Scripts with no capitals often have no spaces either, so each letter is a word.
        (if first.is_alphabetic() { Kind::Word } else { Kind::Mark }, first.len_utf8())
    })
}

/// A given name may be several tokens, like "T1", but it may not end inside a token.
fn given_name(text: &str, names: &Names) -> Option<(Kind, usize)> {
    let starts_with =
        |name: &&String| text.get(..name.len()).is_some_and(|s| s.to_lowercase() == **name);
    names.given.iter().filter(starts_with).find_map(|name| {
        let (kind, mut end) = first_token(text)?;
        while end < name.len() {
            end += first_token(&text[end..])?.1;
        }
        (end == name.len()).then_some((if kind == Kind::Mark { Kind::Word } else { kind }, end))
    })
}

/// "2nd", and the "2.0" of a spreadsheet, are the number 2.
fn without_number_ending(text: &str) -> &str {
    let after = [".0", "st", "nd", "rd", "th"].iter().find_map(|ending| text.strip_prefix(ending));
    after.filter(|after| !after.starts_with(char::is_alphanumeric)).unwrap_or(text)
}
