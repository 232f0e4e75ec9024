// Every move is allowed, but there are too many.
// Edit your copy in the folder my-exercises. Then type:
// cargo xtask exercise 18-cyclic

fn next(peg: char) -> char {
    match peg {
        'A' => 'B',
        'B' => 'C',
        _ => 'A',
    }
}

fn step(disk: u32, from: char) {
    println!("Move disk {disk} from {from} to {}", next(from));
}

fn one_step(disks: u32, from: char) {
    if disks > 0 {
        two_steps(disks - 1, from);
        step(disks, from);
        two_steps(disks - 1, next(next(from)));
    }
}

fn two_steps(disks: u32, from: char) {
    one_step(disks, from);
    one_step(disks, next(from));
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=40)) => two_steps(disks, 'A'),
        _ => {
            eprintln!("Give 0 to 40 disks.");
            std::process::exit(1);
        }
    }
}
