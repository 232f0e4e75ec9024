enum Peg {
    A,
    B,
    C,
}

fn role(peg: Peg) -> String {
    match peg {
        Peg::A => "start".to_string(),
        Peg::B => "spare".to_string(),
        // C should give "goal".
    }
}

fn main() {
    println!("{}", role(Peg::C));
}
