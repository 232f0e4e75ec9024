//! The recursion with its call stack in plain sight.
//!
//! While a recursive call runs, the call stack remembers what is
//! left to do afterwards. Keep that in a `Vec` instead, and the
//! solver can stop after any move and go on later: it becomes an
//! [`Iterator`], which works out a move only when asked for one.
//!
//! ```
//! use hanoi_core::Disks;
//!
//! let moves = hanoi_explicit_stack::moves(Disks::MAX);
//! let first: Vec<u32> = moves.map(|m| m.disk).take(4).collect();
//! assert_eq!(first, [1, 2, 1, 3]);
//! ```

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Disks, Move, Peg};

/// Every move from A to C, in order.
pub fn moves(disks: Disks) -> Moves {
    Moves { stack: vec![Frame::Tower(disks.get(), A, C, B)] }
}

// ANCHOR: solve
/// The moves that are still to come.
#[derive(Clone, Debug)]
pub struct Moves {
    stack: Vec<Frame>,
}

#[derive(Clone, Debug)]
enum Frame {
    /// Move this many disks: from, to, spare.
    Tower(u32, Peg, Peg, Peg),
    /// Move one disk.
    Disk(Move),
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            match self.stack.pop()? {
                Frame::Disk(step) => return Some(step),
                Frame::Tower(0, ..) => {}
                // Last in, first out: the steps go in backwards.
                Frame::Tower(disk, from, to, spare) => {
                    self.stack.extend([
                        Frame::Tower(disk - 1, spare, to, from),
                        Frame::Disk(Move { disk, from, to }),
                        Frame::Tower(disk - 1, from, spare, to),
                    ]);
                }
            }
        }
    }
}
// ANCHOR_END: solve
