// A recursion with one inner call.
//
//     rustc --edition 2024 countdown.rs
//     ./countdown

fn countdown(n: u32) {
    if n == 0 {
        return;
    }
    println!("before {n}");
    countdown(n - 1);
    println!("after {n}");
}

fn main() {
    countdown(3);
}
