// This does not compile. The compiler says:
//
//     error[E0080]
//     attempt to shift left by `64_i32`, which would overflow

const MOVES: u64 = (1 << 64) - 1;

fn main() {
    println!("{MOVES}");
}
