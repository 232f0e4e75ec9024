// A recursion that returns a value.
//
//     rustc --edition 2024 total.rs
//     ./total

fn total(n: u32) -> u32 {
    if n == 0 {
        return 0;
    }
    n + total(n - 1)
}

fn main() {
    println!("{}", total(3));
}
