// The list of moves is still empty.

use std::{env, process};

// At 12 bytes a move, 26 disks fill 805 MB.
const MAX_DISKS: u32 = 26;

struct Move {
    disk: u32,
    from: char,
    to: char,
}

fn record(
    disks: u32,
    from: char,
    to: char,
    spare: char,
    moves: &mut Vec<Move>,
) {
    if disks == 0 {
        return;
    }
    // Write the three steps here.
}

fn solve(disks: u32) -> Vec<Move> {
    // Reserve memory for all 2^n - 1 moves at once.
    let mut moves = Vec::with_capacity((1 << disks) - 1);
    record(disks, 'A', 'C', 'B', &mut moves);
    moves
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
    let moves = solve(disks);
    if disks > 0 && moves.is_empty() {
        eprintln!("No move was added to the list.");
        process::exit(1);
    }
    for Move { disk, from, to } in moves {
        println!("Move disk {disk} from {from} to {to}");
    }
}
