fn print_plan(from: char, to: char, spare: char) {
    println!("From {from} to {to}, with {spare} as the spare");
}

fn main() {
    print_plan('A', 'B', 'C'); // Should be 'A', 'C', 'B'.
}
