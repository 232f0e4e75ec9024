//! Tells a move from a title, a prompt or a summary, which may name two pegs too.

use hanoi_core::Peg;

use crate::options::Options;
use crate::text::pattern::Match;
use crate::text::tokens::Token;
use crate::text::words::{DISKS, FROM, Link, has, names_a_disk};

const WHOLE: &str = "tower hanoi all solve solving solved solution goal task done finished complete \
                     completed total moves steps";
pub const ASKS: &str = "? enter input type give number many n";

/// "3 disks"
pub fn counts_disks(tokens: &[Token]) -> bool {
    let says_so = |two: &[Token]| two[0].is_number() && two[1].is_in(DISKS);
    tokens.windows(2).any(says_so) && !names_a_disk(tokens)
}

/// "Moved the tower from A to C", but not "Move from tower A to tower C".
pub fn is_about_the_puzzle(tokens: &[Token]) -> bool {
    let labels_a_peg = |two: &[Token]| two[0].lower == "tower" && !two[1].meanings.is_empty();
    let says_so =
        |two: &[Token]| (two[0].is_in(WHOLE) || two[0].is_in(DISKS)) && !labels_a_peg(two);
    tokens.windows(2).any(says_so) && !names_a_disk(tokens)
}

/// Before the first move, two pegs are a title if they start on the first peg and name no disk.
pub fn states_the_task(tokens: &[Token], from: Option<Peg>, first_peg: Peg) -> bool {
    from == Some(first_peg) && !names_a_disk(tokens)
}

/// A comment, or a command that was copied from a terminal. "# of disks?" is a prompt.
pub fn is_a_comment(tokens: &[Token], found: &Match) -> bool {
    let before = &tokens[..found.span.start];
    let is_a_prompt = || (has(before, ASKS) || has(before, DISKS)) && !counts_disks(before);
    before.first().is_some_and(|it| it.is_in("# / $ % ;")) && !is_a_prompt()
}

/// The words before a match, without the numbers and the marks. A comment keeps a mark.
pub fn lead(tokens: &[Token], found: &Match) -> String {
    let words = tokens[..found.span.start].iter().filter(|token| token.is_word());
    is_a_comment(tokens, found)
        .then_some("#")
        .into_iter()
        .chain(words.map(|it| &*it.lower))
        .collect()
}

/// A title is first and a summary is last, so the lines between them show what is usual.
pub fn usual_leads(all: Vec<String>, link: Link) -> Vec<String> {
    let mut leads = if all.len() > 2 { all[1..all.len() - 1].to_vec() } else { all.clone() };
    leads.sort();
    leads.dedup();
    // Beside the move "1 3", the line "Peg B: 2 1" is a part of a board.
    if all.len() <= 2 || (link == Link::Bare && leads[0].is_empty()) {
        leads.truncate(1);
    }
    leads
}

/// A title names the start and the goal, after words that are neither usual nor a prompt.
pub fn is_like_a_title(
    tokens: &[Token],
    found: &Match,
    leads: &[String],
    link: Link,
    options: &Options,
) -> bool {
    let is_the_task =
        |(from, to)| from == options.first_peg() && options.to.is_none_or(|it| it == to);
    let follows_a_prompt = leads.iter().any(|usual| match usual.is_empty() {
        true => lead(tokens, found).is_empty() || is_a_prompt(&tokens[..found.span.start]),
        false => lead(tokens, found).ends_with(usual),
    });
    !follows_a_prompt && (found.route().is_some_and(is_the_task) || link == Link::Bare)
}

/// "How many disks?" is a prompt. "Solution:" and "Moving 3 disks from" belong to a title.
fn is_a_prompt(before: &[Token]) -> bool {
    let Some(last) = before.last() else { return true };
    let is_a_label = last.is_mark() && !has(before, WHOLE);
    (has(before, ASKS) || is_a_label) && !last.is_in(FROM) && !counts_disks(before)
}
