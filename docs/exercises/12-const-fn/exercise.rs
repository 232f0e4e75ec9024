// This does not compile.

fn count_moves(disks: u32) -> u64 {
    let mut moves = 0;
    for _ in 0..disks {
        moves = 2 * moves + 1;
    }
    moves
}

fn main() {
    match std::env::args().nth(1).map(|text| text.parse()) {
        // The compiler calculates this count.
        Some(Ok(64)) => println!("{}", const { count_moves(64) }),
        Some(Ok(disks @ 0..64)) => {
            println!("{}", count_moves(disks))
        }
        _ => {
            eprintln!("Give 0 to 64 disks.");
            std::process::exit(1);
        }
    }
}
