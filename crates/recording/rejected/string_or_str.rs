// This does not compile. The compiler says:
//
//     expected `String`, found `&str`
//     expected `&str`, found `String`

fn show(line: &str) {
    println!("{line}");
}

fn main() {
    let line: String = "Move disk 1";
    show(line);
}
