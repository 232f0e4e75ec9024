// The callback does not count yet.

use std::{env, process};

const MAX_DISKS: u32 = 64;

#[expect(dead_code, reason = "a count needs no field")]
struct Move {
    disk: u32,
    from: char,
    to: char,
}

fn move_tower(
    disks: u32,
    from: char,
    to: char,
    spare: char,
    visit: &mut impl FnMut(Move) -> Result<(), String>,
) -> Result<(), String> {
    if disks == 0 {
        return Ok(());
    }
    move_tower(disks - 1, from, spare, to, visit)?;
    visit(Move { disk: disks, from, to })?;
    move_tower(disks - 1, spare, to, from, visit)
}

fn count_moves(disks: u32) -> Result<u64, String> {
    let mut count = 0;
    let mut visit = |_: Move| {
        // Count the move here.
        Ok(())
    };
    move_tower(disks, 'A', 'C', 'B', &mut visit)?;
    Ok(count)
}

fn main() -> Result<(), String> {
    let text = env::args().nth(1).unwrap_or("3".to_string());
    let disks = match text.parse() {
        Ok(disks) if disks <= MAX_DISKS => disks,
        _ => {
            eprintln!("Give 0 to {MAX_DISKS} disks.");
            process::exit(1);
        }
    };
    println!("{}", count_moves(disks)?);
    Ok(())
}
