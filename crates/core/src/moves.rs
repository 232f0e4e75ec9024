use std::fmt;

use crate::Peg;

/// One disk carried from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Which disk moves. Disk 1 is the smallest.
    pub disk: u32,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

// Every figure for the memory that a list of moves takes rests on this.
const _: () = assert!(size_of::<Move>() == 8);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Move disk {} from {} to {}", self.disk, self.from, self.to)
    }
}
