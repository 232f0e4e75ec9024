fn main() {
    println!("{:?}", "3x".parse::<u32>());
}
