//! The board is the judge of every solver, so its rules are held by example.

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Board, Disks, IllegalMove, Move, Route};

/// Disks 3 and 2 on A, and disk 1 on C.
fn board() -> Board {
    Board::from_fn(Disks::new(3).unwrap(), |disk| if disk == 1 { C } else { A })
}

#[test]
fn each_broken_rule_is_named_and_changes_nothing() {
    for (disk, from, to, rule) in [
        (2, A, A, IllegalMove::SamePeg { peg: A }),
        (1, B, C, IllegalMove::EmptyPeg { peg: B }),
        (3, A, B, IllegalMove::NotOnTop { disk: 3, peg: A, top: 2 }),
        (2, A, C, IllegalMove::LargerOnSmaller { disk: 2, smaller: 1 }),
    ] {
        let mut after = board();
        assert_eq!(after.apply(Move { disk, from, to }), Err(rule));
        assert_eq!(after, board());
    }
}

#[test]
fn a_legal_move_carries_the_top_disk() {
    let mut board = board();
    board.apply(Move { disk: 1, from: C, to: A }).unwrap();
    assert_eq!(board.tower(A), [3, 2, 1]);
    assert!(board.is_gathered_on(A) && !board.is_gathered_on(C));
}

#[test]
fn a_board_is_drawn_with_its_disks_numbered() {
    let rows = [
        "   |        |        |",
        " ==2==      |        |",
        "===3===     |       =1=",
        "   A        B        C",
    ];
    assert_eq!(board().to_string(), rows.join("\n"));
}

#[test]
fn disks_are_a_whole_number_up_to_64() {
    assert_eq!("64".parse(), Ok(Disks::MAX));
    for text in ["65", "-1", "2.5", "", "three", "4294967299"] {
        assert!(text.parse::<Disks>().is_err(), "{text}");
    }
}

#[test]
fn a_route_renames_the_pegs_and_needs_two_of_them() {
    let route = Route::new(C, B).unwrap();
    assert_eq!([A, B, C].map(|peg| route.peg(peg)), [C, A, B]);
    assert_eq!(Route::new(B, B), None);
}
