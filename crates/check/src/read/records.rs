//! A line into records, each of which holds at most one move.

use super::names::PegNames;
use super::tokens::{Token, tokens};

/// No move takes more tokens than this, so a line of any length needs no more memory.
const MAX_TOKENS: usize = 256;

/// Calls `visit` with the text and the tokens of the whole line or, if the line is a list, of each
/// of its items.
pub fn for_each_record<'a, E>(
    line: &'a str,
    names: &'a PegNames,
    mut visit: impl FnMut(&'a str, &[Token<'a>]) -> Result<(), E>,
) -> Result<(), E> {
    let mut rest = tokens(line, names);
    let mut head = Vec::with_capacity(16);
    head.extend(rest.by_ref().take(MAX_TOKENS));
    let (mut wanted, period) = match rhythm(&head) {
        Some((before, period)) => (before + period, period),
        None if head.len() < MAX_TOKENS => return visit(line, &head),
        None => (MAX_TOKENS, MAX_TOKENS),
    };
    let mut record: Vec<Token> = Vec::new();
    let mut rest = head.into_iter().chain(rest).peekable();
    while let Some(token) = rest.next() {
        record.push(token);
        wanted -= usize::from(token.is_value());
        if wanted == 0 || record.len() == MAX_TOKENS || rest.peek().is_none() {
            let text = &line[record[0].at..token.at + token.text.len()];
            visit(text.trim_start_matches([',', ';', ')', ']', '}', ' ']), &record)?;
            record.clear();
            wanted = period;
        }
    }
    Ok(())
}

/// If the tokens repeat like a list: how many values come before it, and how many make an item.
fn rhythm(tokens: &[Token]) -> Option<(usize, usize)> {
    tokens.iter().filter(|token| token.is_value()).nth(3)?;
    // A beat is one value with the words and marks before it.
    let beats: Vec<&[Token]> = tokens.split_inclusive(Token::is_value).collect();
    let beats = &beats[..tokens.iter().filter(|token| token.is_value()).count()];
    let alike = |one: &[Token], other: &[Token]| {
        one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a.is_like(b.kind, b.text))
    };
    let repeats = |beats: &[&[Token]], period: usize| {
        let items = (beats.len() / period).min(3);
        let kind = |beat: usize| beats[beat].last().map(|value| value.kind);
        // Two items are a list only if something sets them apart: "1 1 1 3" is one move.
        (items == 3 || (items == 2 && !(1..period).any(|i| alike(beats[i], beats[period]))))
            && kind(0) == kind(period)
            && (1..(items - 1) * period).all(|i| alike(beats[i], beats[i + period]))
    };
    (0..4).find_map(|before| {
        Some((before, (2..=5).find(|&period| repeats(&beats[before..], period))?))
    })
}
