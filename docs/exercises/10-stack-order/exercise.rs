// The three steps are all here, in their usual order.

use std::{env, process};

const MAX_DISKS: u32 = 64;

enum Frame {
    Tower { disks: u32, from: char, to: char, spare: char },
    Disk { disk: u32, from: char, to: char },
}

fn tower(disks: u32, from: char, to: char, spare: char) -> Frame {
    Frame::Tower { disks, from, to, spare }
}

fn solve(disks: u32) {
    let mut stack = vec![tower(disks, 'A', 'C', 'B')];
    while let Some(frame) = stack.pop() {
        match frame {
            Frame::Disk { disk, from, to } => {
                println!("Move disk {disk} from {from} to {to}");
            }
            Frame::Tower { disks: 0, .. } => {}
            Frame::Tower { disks, from, to, spare } => {
                // The three steps of the algorithm.
                stack.push(tower(disks - 1, from, spare, to));
                stack.push(Frame::Disk { disk: disks, from, to });
                stack.push(tower(disks - 1, spare, to, from));
            }
        }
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
