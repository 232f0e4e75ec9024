//! Turns a plan into moves, one at a time, with an explicit stack.

use hanoi_core::{Move, Peg, Route};

use Step::{Disk, Tower};

/// A part of a plan.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// This disk, from one peg to another.
    Disk(u32, Peg, Peg),
    /// A tower of so many disks, from one peg to another.
    Tower(u32, Peg, Peg),
}

/// With 64 disks, the longer plan may not fit a `u64`.
pub fn length(plan: &[Step]) -> u128 {
    let mut moves = 0;
    for step in plan {
        moves += match step {
            Disk(..) => 1,
            Tower(disks, ..) => (1 << disks) - 1,
        };
    }
    moves
}

/// The moves of a shortest path that are still to come.
#[derive(Clone, Debug)]
pub struct Path {
    /// The next step is at the end.
    stack: Vec<Step>,
}

impl Path {
    pub(crate) fn new(mut plan: Vec<Step>) -> Path {
        plan.reverse();
        Path { stack: plan }
    }

    /// How many moves are left. It is at most 2^64 - 1.
    pub fn length(&self) -> u64 {
        length(&self.stack) as u64
    }
}

impl Iterator for Path {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        while let Some(step) = self.stack.pop() {
            match step {
                Disk(disk, from, to) => {
                    return Some(Move { disk, from, to });
                }
                Tower(0, ..) => {}
                Tower(n, from, to) => {
                    let spare = Route::new(from, to)
                        .expect("a tower goes to another peg")
                        .spare();
                    // Push the last step first.
                    self.stack.push(Tower(n - 1, spare, to));
                    self.stack.push(Disk(n, from, to));
                    self.stack.push(Tower(n - 1, from, spare));
                }
            }
        }
        None
    }
}
