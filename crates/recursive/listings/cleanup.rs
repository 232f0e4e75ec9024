// The Tower of Hanoi, written to a log that is always closed.
//
//     rustc --edition 2024 cleanup.rs
//     ./cleanup 3

use std::io::{self, Write};
use std::{env, process};

const MAX_DISKS: u32 = 64;

// ANCHOR: solve
const MAX_WAITING: usize = 1000;

struct Log<'a> {
    out: &'a mut dyn Write,
    text: Vec<u8>,
}

impl Log<'_> {
    fn add(&mut self, disk: u32, from: char, to: char) {
        writeln!(self.text, "Move disk {disk} from {from} to {to}")
            .unwrap();
        if self.text.len() > MAX_WAITING {
            self.out.write_all(&self.text).unwrap();
            self.text.clear();
        }
    }
}

impl Drop for Log<'_> {
    fn drop(&mut self) {
        let _ = self.out.write_all(&self.text);
    }
}

fn solve(disks: u32, is_stuck: bool) -> Result<(), String> {
    let mut out = io::stdout();
    let mut log = Log { out: &mut out, text: Vec::new() };
    if disks == 0 {
        return Ok(());
    }
    move_tower(disks - 1, 'A', 'B', 'C', &mut log);
    if is_stuck {
        return Err("the largest disk is stuck".to_string());
    }
    log.add(disks, 'A', 'C');
    move_tower(disks - 1, 'B', 'C', 'A', &mut log);
    Ok(())
}
// ANCHOR_END: solve

fn move_tower(
    disks: u32,
    from: char,
    to: char,
    spare: char,
    log: &mut Log,
) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, spare, to, log);
    log.add(disks, from, to);
    move_tower(disks - 1, spare, to, from, log);
}

// ANCHOR: example
fn example() {
    if let Err(reason) = solve(3, true) {
        println!("Stopped: {reason}");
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
    solve(disks, false).expect("no disk is stuck");
}
