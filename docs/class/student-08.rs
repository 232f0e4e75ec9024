fn main() {
    let disks: u32 =
        std::env::args().nth(1).unwrap().parse().unwrap();
    let pegs = if disks % 2 == 1 {
        ['A', 'B', 'C']
    } else {
        ['A', 'C', 'B']
    };
    for k in 1..1usize << disks {
        let (from, to) =
            ((k & (k - 1)) % 3, ((k | (k - 1)) + 1) % 3);
        println!("{} -> {}", pegs[from], pegs[to]);
    }
}
