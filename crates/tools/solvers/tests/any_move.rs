//! The bit trick is right where no solver could ever run to.

use hanoi_bit_trick::{board_after, move_at};
use hanoi_const_count::count;
use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Board, Disks, Move, Peg};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Move `k` by the recursion alone, entering only the half that holds it.
fn by_halving(disk: u32, k: u64, from: Peg, to: Peg, spare: Peg) -> Move {
    let middle = 1 << (disk - 1);
    match k.cmp(&middle) {
        std::cmp::Ordering::Less => by_halving(disk - 1, k, from, spare, to),
        std::cmp::Ordering::Equal => Move { disk, from, to },
        std::cmp::Ordering::Greater => by_halving(disk - 1, k - middle, spare, to, from),
    }
}

fn assert_right(disks: Disks, k: u64) {
    let step = move_at(disks, k).unwrap();
    assert_eq!(step, by_halving(disks.get(), k, A, C, B));
    let mut board = board_after(disks, k - 1).unwrap();
    board.apply(step).unwrap();
    assert_eq!(Some(board), board_after(disks, k));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The shift makes moves of large disks as likely as moves of small ones.
    #[test]
    fn any_move_matches_the_recursion_and_leads_to_the_next_board(
        n in 1..=64u32, bits: u64, shift in 0..64u32,
    ) {
        let disks = Disks::new(n).unwrap();
        assert_right(disks, ((bits | 1) << (shift % n)) & count(disks));
    }
}

#[test]
fn the_first_middle_and_last_moves_are_right_and_there_are_no_others() {
    for n in 1..=64 {
        let disks = Disks::new(n).unwrap();
        let last = count(disks);
        for k in [1, 1 << (n - 1), last] {
            assert_right(disks, k);
        }
        assert_eq!(board_after(disks, 0), Some(Board::new(disks, A)));
        assert_eq!(board_after(disks, last), Some(Board::new(disks, C)));
        assert_eq!(move_at(disks, 0), None);
        if let Some(past) = last.checked_add(1) {
            assert_eq!((move_at(disks, past), board_after(disks, past)), (None, None));
        }
    }
}
