// A solution to 01-base-case.

fn move_tower(disks: i32, from: char, to: char, spare: char) {
    if disks == 0 {
        return;
    }
    move_tower(disks - 1, from, spare, to);
    println!("Move disk {disks} from {from} to {to}");
    move_tower(disks - 1, spare, to, from);
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => {
            move_tower(disks, 'A', 'C', 'B')
        }
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
