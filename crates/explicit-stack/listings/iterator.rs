// The Tower of Hanoi as an iterator: one move at a time.
//
//     rustc --edition 2024 iterator.rs
//     ./iterator 3

use std::{env, process};

const MAX_DISKS: u32 = 64;

struct Move {
    disk: u32,
    from: char,
    to: char,
}

// ANCHOR: solve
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

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let Call { disks, from, to, spare } = self.waiting.pop()?;
        self.start(disks - 1, spare, to, from);
        Some(Move { disk: disks, from, to })
    }
}
// ANCHOR_END: solve

fn print_move(step: Move) {
    let Move { disk, from, to } = step;
    println!("Move disk {disk} from {from} to {to}");
}

// ANCHOR: example
fn example() {
    let large = Moves::new(64).filter(|step| step.disk >= 5);
    for step in large.take(3) {
        print_move(step);
    }
}
// ANCHOR_END: example

fn main() {
    let text = env::args().nth(1).unwrap_or("3".to_string());
    if text == "example" {
        example();
        return;
    }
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
