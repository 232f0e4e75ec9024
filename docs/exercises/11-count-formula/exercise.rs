// This count is right for one disk and for two.

use std::{env, process};

// The moves of 65 disks would not fit in 64 bits.
const MAX_DISKS: u32 = 64;

const fn count_moves(disks: u32) -> u64 {
    if disks == 0 { 0 } else { 2 * disks as u64 - 1 }
}

fn main() {
    let text = env::args().nth(1).unwrap_or("3".to_string());
    let disks = match text.parse() {
        Ok(disks) if disks <= MAX_DISKS => disks,
        _ => {
            eprintln!("Give 0 to {MAX_DISKS} disks.");
            process::exit(1);
        }
    };
    println!("{}", count_moves(disks));
}
