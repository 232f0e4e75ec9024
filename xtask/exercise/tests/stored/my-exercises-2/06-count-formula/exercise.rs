// This count is right for one disk and for two.
// Edit this file, then: cargo xtask exercise 06-count-formula

fn count_moves(disks: u64) -> u64 {
    if disks == 0 {
        return 0;
    }
    2 * disks - 1
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        Some(Ok(disks @ 0..=64)) => {
            println!("{}", count_moves(disks))
        }
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
// I will come back to this.
