//! The first lines of a list, from which its format is inferred.

use hanoi_core::Peg;
use hanoi_restricted::Rule;

use super::format::Row;
use super::found::Line;
use crate::options::Options;
use crate::referee::{ListedMove, Referee};
use crate::text::names::Names;
use crate::text::tokens::{Token, tokens};
use crate::text::words;

/// A list on one line has shown its format after so many tokens.
const MAX_TOKENS: usize = 1500;
/// The longest item of such a list.
const ITEM_TOKENS: usize = 20;

pub struct Sample<'a> {
    pub options: &'a Options,
    /// Each line, with its tokens only if it names two pegs.
    pub rows: Vec<Row<'a>>,
    /// No more text follows.
    pub is_complete: bool,
    pub has_header_with_goal_first: bool,
}

impl<'a> Sample<'a> {
    pub fn new(lines: &'a [Line], is_all: bool, options: &'a Options, names: &'a Names) -> Self {
        let (mut rows, mut room, mut is_complete) = (Vec::new(), MAX_TOKENS, is_all);
        let mut has_header_with_goal_first = false;
        for line in lines {
            let mut tokens =
                if line.is_of_interest && room > 0 { tokens(&line.text, names) } else { vec![] };
            has_header_with_goal_first |= words::is_header_with_goal_first(&tokens);
            let length = tokens.len();
            if length > room || (line.is_of_interest && room == 0) {
                // Half a move at the end would favour a pattern that is too short.
                let item_end = tokens[..room].iter().rposition(|token| token.is_in(") ] } ; ."));
                tokens.truncate(item_end.filter(|end| end + ITEM_TOKENS > room).unwrap_or(room));
                is_complete = false;
            }
            room = room.saturating_sub(length);
            rows.push(Row { line: line.number, tokens });
        }
        Sample { options, rows, is_complete, has_header_with_goal_first }
    }

    /// Plays moves by their pegs alone, towards either goal. Returns the game, and how many of the
    /// moves were on a shortest path.
    pub fn replay(&self, routes: &[(Peg, Peg)]) -> (Referee, usize) {
        let Options { start, rule, .. } = self.options;
        // A list that ignores the rule is still a list of moves.
        let obeys = routes.iter().all(|&(from, to)| rule.allows(from, to));
        let rule = if obeys { *rule } else { Rule::Classic };
        let mut referee = Referee::new(start, &self.options.goals(None), rule);
        let mut on_course = 0;
        for &(from, to) in routes {
            let Ok(()) = referee.play(0, ListedMove { disk: None, from, to }) else { break };
            on_course += usize::from(referee.is_on_course());
        }
        (referee, on_course)
    }

    /// Whether the moves solve the puzzle or, if more text follows, start to.
    pub fn is_solved_by(&self, routes: &[(Peg, Peg)]) -> bool {
        let (referee, on_course) = self.replay(routes);
        match self.is_complete {
            true => referee.is_solved() && referee.moves == routes.len() as u64,
            // Two moves fit by chance too often.
            false => on_course == routes.len() && on_course > 2,
        }
    }
}

/// Whether two tokens are names in the same set, or the line is a header that the reader needs.
pub fn is_of_interest(tokens: &[Token]) -> bool {
    let sets = || tokens.iter().flat_map(|token| token.meanings).map(|(set, _)| set);
    // There are few sets, so a repeat comes soon.
    let repeats = |(place, set)| sets().take(place).any(|earlier| earlier == set);
    sets().enumerate().any(repeats) || words::is_header_with_goal_first(tokens)
}
