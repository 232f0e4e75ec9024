// The iterator is not finished.

use std::{env, process};

const MAX_DISKS: u32 = 64;

struct Move {
    disk: u32,
    from: char,
    to: char,
}

struct Call {
    disks: u32,
    from: char,
    to: char,
    spare: char,
}

struct Moves {
    waiting: Vec<Call>,
}

impl Moves {
    fn new(disks: u32) -> Moves {
        let mut moves = Moves { waiting: Vec::new() };
        moves.start(disks, 'A', 'C', 'B');
        moves
    }

    // Starts a call, and its first inner call, and so on.
    fn start(
        &mut self,
        disks: u32,
        from: char,
        to: char,
        spare: char,
    ) {
        if disks > 0 {
            self.waiting.push(Call { disks, from, to, spare });
            self.start(disks - 1, from, spare, to);
        }
    }
}

fn print_move(step: Move) {
    let Move { disk, from, to } = step;
    println!("Move disk {disk} from {from} to {to}");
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
    for step in Moves::new(disks) {
        print_move(step);
    }
}
