// The disks come in the right order, but their pegs do not.

use std::{env, process};

const MAX_DISKS: u32 = 64;

fn move_tower(disks: u32, from: char, to: char, spare: char) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, to, spare);
    println!("Move disk {disks} from {from} to {to}");
    move_tower(disks - 1, from, to, spare);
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
