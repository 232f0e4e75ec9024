fn count_moves(disks: u32) -> u64 {
    // Should return 0 for 0 disks.
    2 * count_moves(disks - 1) + 1
}

fn main() {
    println!("{}", count_moves(3));
}
