fn main() {
    let mut tower: Vec<u32> = Vec::new();
    // Should check that there is a disk.
    let disk: u32 = tower.pop();
    println!("Move disk {disk}");
}
