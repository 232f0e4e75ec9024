// Every move is allowed, but there are too many.

use std::{env, process};

const MAX_DISKS: u32 = 64;

// The goal is the next peg, as from A to B.
fn one_step(disks: u32, from: char, to: char, spare: char) {
    if disks == 0 {
        return;
    }
    two_steps(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    two_steps(disks - 1, spare, to, from);
}

// The goal is two pegs on, as from A to C.
fn two_steps(disks: u32, from: char, to: char, spare: char) {
    one_step(disks, from, spare, to);
    one_step(disks, spare, to, from);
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
    two_steps(disks, 'A', 'C', 'B');
}
