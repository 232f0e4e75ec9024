// A solution to 15-detect-overflow.

use std::{env, process};

const MAX_DISKS: u32 = 64;

fn count_moves(disks: u32) -> Option<i32> {
    let mut count: i32 = 0;
    for _ in 0..disks {
        count = count.checked_mul(2)?.checked_add(1)?;
    }
    Some(count)
}

fn print_count(disks: u32) {
    match count_moves(disks) {
        Some(count) => println!("{count}"),
        None => println!("The count does not fit."),
    }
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
    print_count(disks);
}
