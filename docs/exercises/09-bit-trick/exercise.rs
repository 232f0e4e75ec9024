// The disks are right, but their pegs are not.

use std::{env, process};

const MAX_DISKS: u32 = 64;

fn print_move(disks: u32, k: u64) {
    let zeros = k.trailing_zeros();
    let disk = zeros + 1;
    // How many times has this disk moved before?
    let earlier = k >> zeros;
    let circle = if disk % 2 == disks % 2 {
        ['A', 'C', 'B']
    } else {
        ['A', 'B', 'C']
    };
    let from = circle[(earlier % 3) as usize];
    let to = circle[((earlier + 1) % 3) as usize];
    println!("Move disk {disk} from {from} to {to}");
}

fn solve(disks: u32) {
    let mut last = 0;
    for _ in 0..disks {
        last = 2 * last + 1;
    }
    for k in 1..=last {
        print_move(disks, k);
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
    solve(disks);
}
