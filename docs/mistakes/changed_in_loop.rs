fn main() {
    let mut tower = vec![3, 2, 1];
    let mut sum = 0;
    for disk in &tower {
        sum += disk;
        tower.pop(); // Should wait until the loop has ended.
    }
    println!("{sum}");
}
