//! The moves of 64 disks fill a `u64` exactly.

use hanoi_const_count::count;
use hanoi_core::Disks;

fn main() {
    const MOVES: u64 = count(Disks::MAX);
    println!("64 disks: {MOVES} moves");
    // `MOVES + 1` would not compile, so ask for the wrap.
    println!("one more: {}", MOVES.wrapping_add(1));
}
