//! The puzzle solved by a loop that never chooses a disk.
//!
//! Between any two towers exactly one move is legal: the smaller
//! of the two top disks goes onto the other tower. Making that
//! move for each of the three pairs in rotation gives the very
//! moves of the recursive solution.
//!
//! ```
//! use std::io::Write;
//!
//! let disks = hanoi_core::Disks::new(2)?;
//! let mut text = Vec::new();
//! hanoi_three_pairs::solve(disks, |m| writeln!(text, "{m}"))?;
//! assert!(text.starts_with(b"Move disk 1 from A to B\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Board, Disks, Move, Peg};

// ANCHOR: solve
/// Calls `visit` with each move from A to C, until it fails.
pub fn solve<E>(
    disks: Disks,
    mut visit: impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    // The wrong order would build the tower on B.
    let mut pairs = if disks.get().is_multiple_of(2) {
        [(A, B), (A, C), (B, C)]
    } else {
        [(A, C), (A, B), (B, C)]
    };
    let mut board = Board::new(disks, A);
    while !board.is_gathered_on(C) {
        let step = legal_move(&board, pairs[0]);
        board.apply(step).expect("the smaller top can move");
        visit(step)?;
        pairs.rotate_left(1);
    }
    Ok(())
}

fn legal_move(board: &Board, (one, other): (Peg, Peg)) -> Move {
    // An empty peg takes any disk, as a huge disk would.
    let top = |peg| board.top(peg).unwrap_or(u32::MAX);
    if top(one) < top(other) {
        Move { disk: top(one), from: one, to: other }
    } else {
        Move { disk: top(other), from: other, to: one }
    }
}
// ANCHOR_END: solve
