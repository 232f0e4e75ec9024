//! Any move, read off the bits of its number.
//!
//! Count the moves from 1 in binary. Disk d moves whenever bit d
//! (from the right) turns on, which leaves d - 1 zeros below it.
//! The bits above it say how often that has happened before, and
//! each disk goes round the pegs in one fixed direction. So no
//! move depends on knowing the ones before it.
//!
//! ```
//! use hanoi_bit_trick::move_at;
//! use hanoi_core::Disks;
//!
//! let halfway = move_at(Disks::MAX, 1 << 63).unwrap();
//! assert_eq!(halfway.to_string(), "Move disk 64 from A to C");
//! ```

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Board, Disks, Move, Peg};

// ANCHOR: solve
/// Every move from A to C, in order.
pub fn moves(disks: Disks) -> impl Iterator<Item = Move> {
    (1..=last_move(disks)).map(move |k| read_bits(disks, k))
}

fn read_bits(disks: Disks, k: u64) -> Move {
    let zeros = k.trailing_zeros();
    let disk = zeros + 1;
    // Two shifts, because one shift by 64 would overflow.
    let earlier = k >> zeros >> 1;
    let from = peg_after(disks, disk, earlier);
    let to = peg_after(disks, disk, earlier + 1);
    Move { disk, from, to }
}

/// Where a disk is once it has moved so many times.
fn peg_after(disks: Disks, disk: u32, times: u64) -> Peg {
    // The largest disk goes from A to C; neighbours alternate.
    let like_largest = (disks.get() - disk).is_multiple_of(2);
    let circuit = if like_largest { [A, C, B] } else { [A, B, C] };
    circuit[(times % 3) as usize]
}

/// 2^n - 1 is n ones. `(1 << n) - 1` would overflow at 64.
fn last_move(disks: Disks) -> u64 {
    u64::MAX.unbounded_shr(64 - disks.get())
}
// ANCHOR_END: solve

/// Move `k`, counted from 1. `None` if there is no such move.
pub fn move_at(disks: Disks, k: u64) -> Option<Move> {
    (1..=last_move(disks)).contains(&k).then(|| read_bits(disks, k))
}

// ANCHOR: board
/// The board after `k` moves. `None` past the last move.
pub fn board_after(disks: Disks, k: u64) -> Option<Board> {
    // A disk's bit has flipped this often, and turned on at every
    // other flip, starting with the first.
    let flips = |disk: u32| k >> (disk - 1);
    let peg =
        |disk| peg_after(disks, disk, flips(disk).div_ceil(2));
    (k <= last_move(disks)).then(|| Board::from_fn(disks, peg))
}
// ANCHOR_END: board
