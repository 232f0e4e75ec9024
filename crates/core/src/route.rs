use crate::{Move, Peg};

/// Where a tower starts and ends: two different pegs.
///
/// Every technique solves the puzzle from A to C. Any other route is that same solution with the
/// pegs renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    from: Peg,
    spare: Peg,
    to: Peg,
}

impl Route {
    /// The usual route.
    pub const A_TO_C: Route = Route { from: Peg::A, spare: Peg::B, to: Peg::C };

    /// `None` if the two pegs are the same.
    pub fn new(from: Peg, to: Peg) -> Option<Route> {
        let spare = Peg::ALL.into_iter().find(|&peg| peg != from && peg != to)?;
        (from != to).then_some(Route { from, spare, to })
    }

    /// The peg where the tower starts.
    pub fn from(self) -> Peg {
        self.from
    }

    /// The peg where the tower ends.
    pub fn to(self) -> Peg {
        self.to
    }

    /// The third peg.
    pub fn spare(self) -> Peg {
        self.spare
    }

    /// The peg that plays, on this route, the part that `peg` plays from A to C.
    pub fn peg(self, peg: Peg) -> Peg {
        [self.from, self.spare, self.to][peg as usize]
    }

    /// Turns a move of the solution from A to C into the same move on this route.
    pub fn rename(self, step: Move) -> Move {
        Move { disk: step.disk, from: self.peg(step.from), to: self.peg(step.to) }
    }
}
