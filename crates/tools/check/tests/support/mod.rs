//! What the tests of the checker share.
#![allow(dead_code, reason = "each test file uses its own part")]

use hanoi_check::{Options, Report, check};
use hanoi_core::{Board, Disks, Move, Peg};

pub fn options(disks: u32) -> Options {
    Options::new(Board::new(Disks::new(disks).unwrap(), Peg::A), Some(Peg::C))
}

pub fn report(disks: u32, text: impl AsRef<[u8]>) -> Report {
    check(text.as_ref(), &options(disks))
}

pub fn solution(disks: u32) -> Vec<Move> {
    hanoi_bit_trick::moves(Disks::new(disks).unwrap()).collect()
}

/// Writes each move in a shape, where `{k}` is its number, `{d}` its disk (`{d0}` from 0), and
/// `{f}` and `{t}` its pegs.
pub fn write(moves: &[Move], shape: &str, names: [&str; 3]) -> String {
    let line = |(index, step): (usize, &Move)| {
        shape
            .replace("{k}", &(index + 1).to_string())
            .replace("{d}", &step.disk.to_string())
            .replace("{d0}", &step.disk.saturating_sub(1).to_string())
            .replace("{f}", names[step.from as usize])
            .replace("{t}", names[step.to as usize])
    };
    moves.iter().enumerate().map(line).collect()
}
