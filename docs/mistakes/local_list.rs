fn solve() -> &Vec<String> {
    let moves = vec!["A to C".to_string()];
    &moves // Should return the list itself.
}

fn main() {
    println!("{}", solve()[0]);
}
