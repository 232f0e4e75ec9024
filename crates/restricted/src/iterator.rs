use hanoi_core::{Disks, Move, Peg, Route};

use crate::Rule;

/// The fewest moves that take a tower along this route, in order.
pub fn moves(disks: Disks, route: Route, rule: Rule) -> Moves {
    let pegs = vec![route.from(); disks.get() as usize];
    Moves { pegs, goal: route.to(), rule }
}

/// The moves that are still to come.
#[derive(Clone, Debug)]
pub struct Moves {
    /// The peg of each disk, smallest first.
    pegs: Vec<Peg>,
    goal: Peg,
    rule: Rule,
}

impl Iterator for Moves {
    type Item = Move;

    /// A disk that wants to move gives the smaller disks a new
    /// goal: out of its way. The smallest such disk can move now.
    fn next(&mut self) -> Option<Move> {
        let (mut goal, mut wanted) = (self.goal, None);
        for (index, &from) in self.pegs.iter().enumerate().rev() {
            let Some(route) = Route::new(from, goal) else {
                continue;
            };
            // The smaller disks must go to the peg that this
            // move does not use.
            let (to, unused) = if self.rule.allows(from, goal) {
                (goal, route.spare())
            } else {
                (route.spare(), goal)
            };
            wanted =
                Some(Move { disk: index as u32 + 1, from, to });
            goal = unused;
        }
        // If no disk wants to move, the puzzle is solved.
        let step = wanted?;
        self.pegs[step.disk as usize - 1] = step.to;
        Some(step)
    }
}
