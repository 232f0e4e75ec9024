// This loop solves every other puzzle.
// Edit this file, then: cargo xtask exercise 09-parity

const NAMES: [char; 3] = ['A', 'B', 'C'];

fn solve(disks: u32) {
    let tower: Vec<u32> = (1..=disks).rev().collect();
    let mut towers = [tower, vec![], vec![]];
    let mut pairs = [(0, 1), (0, 2), (1, 2)];
    for _ in 1..1u128 << disks {
        // An empty peg takes any disk, as a huge disk would.
        let top = |i: usize| *towers[i].last().unwrap_or(&u32::MAX);
        let (mut from, mut to) = pairs[0];
        if top(from) > top(to) {
            (from, to) = (to, from);
        }
        let disk = top(from);
        towers[from].pop();
        towers[to].push(disk);
        let (from, to) = (NAMES[from], NAMES[to]);
        println!("Move disk {disk} from {from} to {to}");
        pairs.rotate_left(1);
    }
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => solve(disks),
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
