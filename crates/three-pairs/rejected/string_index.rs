// This does not compile. The compiler says:
//
//     error[E0277]
//     the type `str` cannot be indexed by `usize`

fn main() {
    let from: usize = 0;
    println!("from {}", "ABC"[from]);
}
