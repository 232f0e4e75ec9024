// This does not compile.
// Edit your copy in the folder my-exercises. Then type:
// cargo xtask exercise 15-const-fn

fn count_moves(disks: u32) -> u64 {
    let mut moves = 0;
    for _ in 0..disks {
        moves = 2 * moves + 1;
    }
    moves
}

const LEGEND: u64 = count_moves(64);
const _: () = assert!(LEGEND == u64::MAX);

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
