//! Which number in a move is its disk. Only the text decides: choosing the number that agrees with
//! the board would hide a wrong disk.

use std::collections::HashSet;

use hanoi_core::Disks;

use super::candidate::{Candidate, Example};
use super::wordings::Pair;
use crate::text::pattern::Pattern;
use crate::text::tokens::Token;
use crate::text::words;

/// The pattern with `{disk}` in its place, if it has such a number.
pub fn mark(pattern: &Pattern, chosen: &Candidate, disks: Disks) -> Pattern {
    let set = chosen.format.set;
    let is_own = |it: &&Example| {
        pattern.match_at(it.pair.tokens, it.found.span.start, set).as_ref() == Some(&it.found)
    };
    let moves: Vec<&Example> = chosen.moves.iter().filter(is_own).collect();
    let column = |blank: usize| moves.iter().map(move |it| (it.pair, it.found.span.start + blank));
    let mut blanks = pattern.blanks();
    blanks.retain(|&blank| column(blank).all(|(pair, place)| pair.tokens[place].is_number()));
    let is_labelled = |&&blank: &&usize| {
        column(blank).any(|(pair, place)| words::is_called_disk(pair.tokens, place))
    };
    let looks_right = |&&blank: &&usize| {
        let values: Vec<u32> =
            column(blank).map(|(pair, place)| pair.tokens[place].value()).collect();
        let counts_things = |(pair, place): (Pair, usize)| {
            let next = pair.tokens.get(place + 1);
            next.is_some_and(|next| next.is_in(words::DISK) || next.is_in(words::PIECE))
        };
        let is_an_amount = values.iter().all(|&it| it == 1) && column(blank).all(counts_things);
        are_small_and_recur(&values, disks)
            && !is_an_amount
            && column(blank).all(|(pair, place)| belongs_to_the_move(pair, place))
    };
    let blank = blanks.iter().find(is_labelled).or_else(|| blanks.iter().rfind(looks_right));
    blank.map_or(pattern.clone(), |&blank| pattern.with_disk(blank))
}

/// The number of a move is new on at least three lines in four, and a disk on about half of them.
fn are_small_and_recur(values: &[u32], disks: Disks) -> bool {
    let different = values.iter().collect::<HashSet<_>>().len();
    let small = values.iter().filter(|&&value| value <= disks.get()).count();
    let is_a_counter = values.len() > 1 && 4 * different >= 3 * values.len();
    2 * small > values.len() && !(is_a_counter && (values.len() > 3 || values.is_sorted()))
}

/// Whether the number is not a time, a depth or a part of a board.
fn belongs_to_the_move(Pair { tokens, second, .. }: Pair, place: usize) -> bool {
    let next = tokens.get(place + 1);
    let is_a_time = tokens[place].text.starts_with('0') && tokens[place].text.len() > 1;
    let has_a_board = tokens.windows(2).any(|two| two[0].text == "[" && two[1].text == "]");
    let has_other_words =
        place > second && tokens[second + 1..place].iter().chain(next).any(Token::is_word);
    !(is_a_time
        || has_a_board
        || has_other_words
        || words::is_labelled(tokens, place, words::NOT_A_DISK))
}
