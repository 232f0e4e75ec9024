// This does not compile. The compiler says:
//
//     error[E0080]
//     assertion failed: count_moves(3) == 7

// The move of the largest disk has been forgotten.
const fn count_moves(disks: u32) -> u64 {
    if disks <= 1 { 1 } else { 2 * count_moves(disks - 1) }
}

const _: () = assert!(count_moves(3) == 7);

fn main() {}
