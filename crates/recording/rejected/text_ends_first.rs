// This does not compile. The compiler says:
//
//     error[E0597]: `line` does not live long enough

fn main() {
    let word;
    {
        let line = String::from("Move disk 1 from A to C");
        word = &line[0..4];
    }
    println!("{word}");
}
