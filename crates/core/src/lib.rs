//! The vocabulary and the rules of the Tower of Hanoi.
//!
//! A tower of [`Disks`] stands on one of three [`Peg`]s. A [`Move`] carries one disk to another
//! peg, and a [`Board`] refuses the moves that break a rule. Nothing here solves the puzzle, so
//! a board is a fair judge of the crates that do.
//!
//! ```
//! use hanoi_core::{Board, Disks, Move, Peg};
//!
//! let mut board = Board::new(Disks::new(1)?, Peg::A);
//! board.apply(Move { disk: 1, from: Peg::A, to: Peg::C })?;
//! assert!(board.is_gathered_on(Peg::C));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod disks;
mod drawing;
mod moves;
mod peg;
mod route;

pub use board::{Board, IllegalMove};
pub use disks::{BadDiskCount, Disks};
pub use moves::Move;
pub use peg::{BadPeg, Peg};
pub use route::Route;
