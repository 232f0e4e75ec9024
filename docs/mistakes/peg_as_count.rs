fn smaller_disks(disks: u32) -> u32 {
    disks - 1
}

fn main() {
    println!("{}", smaller_disks('A')); // Should be 3, not 'A'.
}
