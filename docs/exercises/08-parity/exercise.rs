// This loop is right only for an even number of disks.

use std::{env, process};

const MAX_DISKS: u32 = 64;

const A: usize = 0;
const B: usize = 1;
const C: usize = 2;
const NAMES: [char; 3] = ['A', 'B', 'C'];

fn can_move(from: &[u32], to: &[u32]) -> bool {
    match (from.last(), to.last()) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some(disk), Some(below)) => disk < below,
    }
}

fn solve(disks: u32) {
    let tower: Vec<u32> = (1..=disks).rev().collect();
    let mut towers = [tower, Vec::new(), Vec::new()];
    let pairs = [(A, B), (A, C), (B, C)];
    let mut turns = pairs.into_iter().cycle();
    let height = disks as usize;
    while towers[B].len() < height && towers[C].len() < height {
        let (mut from, mut to) = turns.next().expect("a pair");
        if !can_move(&towers[from], &towers[to]) {
            (from, to) = (to, from);
        }
        let disk = towers[from].pop().expect("a disk");
        towers[to].push(disk);
        println!(
            "Move disk {disk} from {} to {}",
            NAMES[from], NAMES[to]
        );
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
