// A solution to 04-fixed-spare.

fn name(peg: usize) -> char {
    ['A', 'B', 'C'][peg - 1]
}

fn move_tower(disks: u32, from: usize, to: usize) {
    if disks == 0 {
        return;
    }
    // The three pegs add up to 6.
    let spare = 6 - from - to;
    move_tower(disks - 1, from, spare);
    let (start, goal) = (name(from), name(to));
    println!("Move disk {disks} from {start} to {goal}");
    move_tower(disks - 1, spare, to);
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => move_tower(disks, 1, 3),
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
