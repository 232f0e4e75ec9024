//! The first lines of a list, from which its format is inferred.

use hanoi_core::Peg;
use hanoi_restricted::Rule;

use super::found::Line;
use crate::judge::Judge;
use crate::options::Options;
use crate::text::names::Names;
use crate::text::tokens::{Token, tokens};
use crate::text::words;

/// A list on one line has shown its format after so many tokens.
const MAX_TOKENS: usize = 1500;
/// The longest item of such a list.
const ITEM_TOKENS: usize = 20;

pub struct Sample<'a> {
    pub options: &'a Options,
    /// The number of each line, with its tokens if it names two pegs.
    pub rows: Vec<(u64, Vec<Token<'a>>)>,
    /// No more text follows.
    pub is_complete: bool,
    pub has_header_with_goal_first: bool,
}

impl<'a> Sample<'a> {
    pub fn new(
        lines: &'a [Line],
        is_complete: bool,
        options: &'a Options,
        names: &'a Names,
    ) -> Self {
        let mut sample =
            Sample { options, rows: vec![], is_complete, has_header_with_goal_first: false };
        let mut room = MAX_TOKENS;
        for line in lines {
            let mut tokens =
                if line.is_of_interest && room > 0 { tokens(&line.text, names) } else { vec![] };
            sample.has_header_with_goal_first |= words::is_header_with_goal_first(&tokens);
            let length = tokens.len();
            if length > room || (line.is_of_interest && room == 0) {
                // Half a move at the end would favour a pattern that is too short.
                let item_end = tokens[..room].iter().rposition(|token| token.is_in(") ] } ; ."));
                tokens = tokens[..item_end.filter(|end| end + ITEM_TOKENS > room).unwrap_or(room)]
                    .to_vec();
                sample.is_complete = false;
            }
            room = room.saturating_sub(length);
            sample.rows.push((line.number, tokens));
        }
        sample
    }

    /// Plays moves by their pegs alone, towards either goal. Returns the game, and how many of the
    /// moves were on a shortest path.
    pub fn replay(&self, routes: &[(Peg, Peg)]) -> (Judge, usize) {
        let Options { start, rule, .. } = self.options;
        let under = |rule| {
            let mut judge = Judge::new(start, &self.options.goals(None), rule);
            let play =
                |&(from, to)| judge.play(0, None, from, to).ok().map(|()| judge.is_on_course());
            let on_course =
                routes.iter().map_while(play).filter(|&is_on_course| is_on_course).count();
            (judge, on_course)
        };
        // A list that ignores the rule is still a list of moves.
        let obeys = routes.iter().all(|&(from, to)| rule.allows(from, to));
        under(if obeys { *rule } else { Rule::Classic })
    }

    /// Whether the moves solve the puzzle or, if more text follows, start to.
    pub fn is_solved_by(&self, routes: &[(Peg, Peg)]) -> bool {
        let (judge, on_course) = self.replay(routes);
        match self.is_complete {
            true => judge.is_solved() && judge.moves() == routes.len() as u64,
            // Two moves fit by chance too often.
            false => on_course == routes.len() && on_course > 2,
        }
    }
}

/// Whether two tokens are names in the same set, or the line is a header that the reader needs.
pub fn is_of_interest(tokens: &[Token]) -> bool {
    let mut seen = Vec::new();
    words::is_header_with_goal_first(tokens)
        || tokens.iter().flat_map(|token| token.meanings).any(|(set, _)| {
            let is_second = seen.contains(set);
            seen.push(*set);
            is_second
        })
}
