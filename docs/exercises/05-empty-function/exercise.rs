// The solver is not written yet.

use std::{env, process};

const MAX_DISKS: u32 = 64;

fn move_tower(disks: u32, from: char, to: char, spare: char) {
    todo!("move {disks} from {from} to {to}, using {spare}")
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
    move_tower(disks, 'A', 'C', 'B');
}
