// This does not compile. The compiler says:
//
//     expected identifier, found keyword `move`

fn move(from: char, to: char) {
    println!("from {from} to {to}");
}

fn main() {}
