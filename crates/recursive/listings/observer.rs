// The Tower of Hanoi, with each move told to a list of observers.
//
//     rustc --edition 2024 observer.rs
//     ./observer 3

use std::{env, process};

const MAX_DISKS: u32 = 64;

#[derive(Clone, Copy)]
struct Move {
    disk: u32,
    from: char,
    to: char,
}

fn print_move(step: Move) {
    let Move { disk, from, to } = step;
    println!("Move disk {disk} from {from} to {to}");
}

// ANCHOR: solve
trait Observer {
    fn on_move(&mut self, step: Move);
    fn on_end(&self);
}

struct Printer;

impl Observer for Printer {
    fn on_move(&mut self, step: Move) {
        print_move(step);
    }

    fn on_end(&self) {}
}

fn move_tower(
    disks: u32,
    from: char,
    to: char,
    spare: char,
    observers: &mut [Box<dyn Observer>],
) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, spare, to, observers);
    for observer in observers.iter_mut() {
        observer.on_move(Move { disk: disks, from, to });
    }
    move_tower(disks - 1, spare, to, from, observers);
}

fn solve(disks: u32, observers: &mut [Box<dyn Observer>]) {
    move_tower(disks, 'A', 'C', 'B', observers);
    for observer in observers {
        observer.on_end();
    }
}
// ANCHOR_END: solve

// ANCHOR: example
struct Counter {
    count: u32,
}

impl Observer for Counter {
    fn on_move(&mut self, _step: Move) {
        self.count += 1;
    }

    fn on_end(&self) {
        println!("Solved in {} moves", self.count);
    }
}

fn example() {
    let mut observers: Vec<Box<dyn Observer>> =
        vec![Box::new(Printer), Box::new(Counter { count: 0 })];
    solve(2, &mut observers);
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
    solve(disks, &mut [Box::new(Printer)]);
}
