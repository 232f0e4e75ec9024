// This does not compile. The compiler says:
//
//     error[E0506]: cannot assign to `count` because it is borrowed

fn main() {
    let mut count = 0;
    let mut count_move = || count += 1;
    count = 10;
    count_move();
}
