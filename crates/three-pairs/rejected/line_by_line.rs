// This does not compile. The compiler says:
//
//     expected `u32`, found `Option<&u32>`
//     cannot be indexed by `Peg`
//     aborting due to 3 previous errors

enum Peg {
    A,
    B,
    C,
}

fn move_disk(from: &mut Vec<u32>, to: &mut Vec<u32>) {
    to.push(from.last());
    from.pop();
}

fn main() {
    let mut towers = [vec![3, 2, 1], vec![], vec![]];
    move_disk(&mut towers[Peg::A], &mut towers[Peg::C]);
}
