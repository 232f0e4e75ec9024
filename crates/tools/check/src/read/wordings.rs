//! Finds two pegs near each other, and the words around them that could be a move's wording.

use std::ops::Range;

use hanoi_core::Peg;

use super::titles;
use crate::text::names::Set;
use crate::text::pattern::Match;
use crate::text::tokens::Token;
use crate::text::words::{self, Link};

/// How many tokens a wording may have before its pegs, between them and after them.
const BEFORE: usize = 30;
const BETWEEN: usize = 10;
const AFTER: usize = 6;

/// Two pegs of one set. `first` and `second` are their places among the tokens.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub tokens: &'a [Token<'a>],
    pub set: Set,
    pub first: usize,
    pub second: usize,
}

/// Each peg in a line with the next one of its set, in one set or in all.
pub fn pairs<'a>(tokens: &'a [Token], only: Option<Set>) -> impl Iterator<Item = Pair<'a>> {
    (0..tokens.len()).flat_map(move |first| {
        let meanings =
            tokens[first].meanings.iter().filter(move |it| only.is_none_or(|set| set == it.0));
        meanings.filter_map(move |&(set, _)| {
            let pair = |second| Pair { tokens, set, first, second };
            let is_second =
                |&at: &usize| pair(at).is_peg(at) && !words::is_labelled(tokens, at, words::VIA);
            let pair = pair((first + 1..tokens.len()).take(BETWEEN + 1).find(is_second)?);
            (pair.is_peg(first) && pair.has_a_clean_link()).then_some(pair)
        })
    })
}

impl<'a> Pair<'a> {
    pub fn of(tokens: &'a [Token], found: &Match, set: Set) -> Pair<'a> {
        let (from, to) = found.from.zip(found.to).expect("a move has two pegs");
        Pair { tokens, set, first: from.0.min(to.0), second: from.0.max(to.0) }
    }

    pub fn pegs(self) -> [Option<Peg>; 2] {
        [self.first, self.second].map(|place| self.tokens[place].peg(self.set))
    }

    pub fn link(self) -> Link {
        words::link(&self.tokens[self.first + 1..self.second])
    }

    /// Whether the line names the third peg too, as a board or a call does. A number counts only if
    /// it is last and has a label, as in "via=2": others may be disks.
    pub fn has_third_peg(self) -> bool {
        let near = self.first.saturating_sub(BEFORE)..self.tokens.len().min(self.second + BEFORE);
        let mut values = near.filter(|&at| !self.tokens[at].is_mark()).rev();
        let words = values.clone().filter(|&at| self.tokens[at].is_word());
        let last =
            values.next().filter(|_| values.next().is_some_and(|at| self.tokens[at].is_word()));
        let is_third =
            |at: usize| self.is_peg(at) && !self.pegs().contains(&self.tokens[at].peg(self.set));
        words.chain(last).any(is_third)
    }

    /// In any wording: "take it off A and put it on C". Numbers, as in "1 of 3" or "A has 2, C has 1",
    /// are more likely a count.
    pub fn may_be_a_move(self) -> bool {
        let [from, to] = self.pegs();
        let has_numbers = self.tokens[self.first..self.second].iter().any(Token::is_number);
        let is_about_a_disk =
            self.tokens[self.first].is_number() && words::has(self.tokens, words::DISK);
        let is_clear = !has_numbers || self.link() == Link::Arrow || is_about_a_disk;
        let is_else = self.has_third_peg() || titles::is_about_the_puzzle(self.tokens);
        from != to && self.link() != Link::Bare && is_clear && !is_else
    }

    /// Not the 1 of "disk 1 to 3", or the "source" of "source A".
    fn is_peg(self, place: usize) -> bool {
        let (token, next) = (&self.tokens[place], self.tokens.get(place + 1));
        if token.peg(self.set).is_none() {
            return false;
        }
        let is_a_disk = || {
            words::is_called_disk(self.tokens, place) && next.is_none_or(|it| !it.is_in("- = → >"))
        };
        let value = self.tokens[place + 1..].iter().find(|it| !it.is_in(": ="));
        let is_a_name = |it: &Token| it.is_a_capital() || (it.is_number() && place == self.first);
        let is_a_label = token.text.len() > 3 && value.is_some_and(is_a_name);
        !is_a_label && !is_a_disk() && !self.is_the_word_a(place)
    }

    /// "Move a disk from A to C", "de a a c".
    fn is_the_word_a(self, place: usize) -> bool {
        let Pair { tokens, first, second, .. } = self;
        let has_capitals = tokens[first].is_a_capital() || tokens[second].is_a_capital();
        let means_to = || place == first + 1 && words::is_labelled(tokens, first, words::FROM);
        tokens[place].lower == "a"
            && (means_to() || (has_capitals && !tokens[place].is_a_capital()))
    }

    /// Not the first two numbers of "Move 1 from 0 to 2", or the C and A of "(A, C), (A, B)".
    fn has_a_clean_link(self) -> bool {
        let Pair { tokens, first, second, .. } = self;
        let is_other = |at: usize| tokens[at].is_number() && !words::is_called_disk(tokens, at);
        let skips_a_number = tokens[first].is_number() && (first + 1..second).any(is_other);
        let between = &tokens[first + 1..second];
        let ends_an_item = self.link() < Link::Arrow
            && between.windows(2).any(|two| two[0].is_in(") ] }") && two[1].text == ",");
        let starts_anew = words::has(between, "from") && !words::points_forwards(between);
        !skips_a_number && !ends_an_item && (self.is_backwards() || !starts_anew)
    }

    fn is_backwards(self) -> bool {
        words::goal_comes_first(
            &self.tokens[..self.first],
            &self.tokens[self.first + 1..self.second],
        )
    }

    /// The pattern of only the pegs and what is between them.
    pub fn core(self) -> String {
        self.wording(self.first..self.second + 1)
    }

    /// The patterns that this pair suggests. Each starts at `start`, after a bracket or a colon, or
    /// at the first peg. Each ends at the second peg, or at a number that could be the disk.
    pub fn wordings(self, start: usize, is_in_a_list: bool) -> Vec<String> {
        let Pair { tokens, first, second, .. } = self;
        let after =
            |marks| tokens[..first].iter().rposition(|it| it.is_in(marks)).map_or(0, |at| at + 1);
        let colon = tokens[..first].iter().position(|token| token.text == ":");
        let prompt = colon.filter(|_| tokens[0].is_in(titles::ASKS)).map_or(0, |at| at + 1);
        let start = start.max(prompt).max(after("?")).max(first.saturating_sub(BEFORE));
        let starts = [start, start.max(after("] } ) :")), first]
            .map(|start| (start..first).find(|&at| !tokens[at].is_mark()).unwrap_or(first));
        let number = (second + 1..tokens.len()).take(AFTER).find(|&at| tokens[at].is_number());
        let ends_the_move = |&at: &usize| match is_in_a_list {
            _ if words::is_called_disk(tokens, at) => !words::names_a_disk(&tokens[..first]),
            true => at <= second + 2,
            false => !tokens[at + 1..].iter().any(Token::is_number),
        };
        let ends = [second].into_iter().chain(number.filter(ends_the_move));
        ends.flat_map(|end| starts.map(|start| self.wording(start..end + 1))).collect()
    }

    /// These tokens as the text of a pattern.
    pub fn wording(self, span: Range<usize>) -> String {
        let Pair { tokens, first, second, .. } = self;
        let mut holes = ["{from}", "{to}"];
        if self.is_backwards() {
            holes.reverse();
        }
        let mut text = String::new();
        for place in span.clone() {
            // After a `{` of the text itself, the space keeps "{to}" from becoming a hole.
            let needs_a_space = |last: &Token| last.end() < tokens[place].at || last.text == "{";
            if place > span.start && needs_a_space(&tokens[place - 1]) {
                text.push(' ');
            }
            let token = &tokens[place];
            let varies = token.is_number() || token.is_a_capital() || self.is_peg(place);
            text += match place {
                _ if place == first => holes[0],
                _ if place == second => holes[1],
                _ if varies => "{_}",
                _ => token.text,
            };
        }
        text
    }
}
