//! Lists that print the towers after each move, and no moves.

mod support;

use hanoi_bit_trick::board_after;
use hanoi_check::{Verdict, check};
use hanoi_core::{Disks, Peg};
use support::{options, report};

/// Each with what stands between two disks.
const SHAPES: &[(&str, &str)] = &[
    ("[{a}] [{b}] [{c}]\n", ", "),
    ("[[{a}],[{b}],[{c}]]\n", ","),
    ("Step {k}: ({a}) ({b}) ({c})\n", " "),
    ("{'A': [{a}], 'B': [{b}], 'C': [{c}]}\n\n", ", "),
    ("{1: [{a}], 2: [{b}], 3: [{c}]}\n", ", "),
    ("C = [{c}], A = [{a}], B = [{b}]\n", ", "),
    ("deque([{a}]) deque([{b}]) deque([{c}])\n", ", "),
    ("A: {a} B: {b} C: {c}\n", " "),
    ("Move {k}: left {a} | middle {b} | right {c}\n", " "),
    ("{a} | {b} | {c}\n", " "),
    ("A: {a}\nB: {b}\nC: {c}\n", " "),
    ("A|{a}\nB|{b}\nC|{c}\n----\n", " "),
    ("Move {k}:\nPeg 1: {a}\nPeg 2: {b}\nPeg 3: {c}\n\n", " "),
    ("Tower 0: [{a}]\nTower 1: [{b}]\nTower 2: [{c}]\n", ", "),
    ("Source: {a}\nAuxiliary: {b}\nTarget: {c}\n", ","),
    ("[{a}]\n[{b}]\n[{c}]\n#####\n", ", "),
];

/// One text for each board, from the opening one.
fn boards(count: u32, (shape, gap): (&str, &str), top_first: bool) -> Vec<String> {
    let board = |k: u64| {
        let board = board_after(Disks::new(count).unwrap(), k).unwrap();
        let [a, b, c] = Peg::ALL.map(|peg| {
            let mut disks: Vec<String> = board.tower(peg).iter().map(u32::to_string).collect();
            if top_first {
                disks.reverse();
            }
            disks.join(gap)
        });
        shape
            .replace("{a}", &a)
            .replace("{b}", &b)
            .replace("{c}", &c)
            .replace("{k}", &k.to_string())
    };
    (0..1 << count).map(board).collect()
}

#[test]
fn every_shape_is_read_in_both_orders_and_with_or_without_the_opening_board() {
    for &shape in SHAPES {
        for (disks, top_first, skip) in
            [1, 2, 3, 4, 7].into_iter().flat_map(|n| [(n, false, 0), (n, true, 1), (n, false, 1)])
        {
            let text = boards(disks, shape, top_first)[skip..].concat();
            let report = report(disks, format!("Hanoi\n{text}Done.\n"));
            assert_eq!(
                (report.verdict, report.moves),
                (Verdict::Optimal, (1 << disks) - 1),
                "{text}{report}"
            );
        }
    }
}

#[test]
fn a_missing_board_is_an_illegal_move_and_a_missing_end_is_unfinished() {
    for &shape in SHAPES {
        let mut boards = boards(4, shape, false);
        assert_eq!(report(4, boards[..15].concat()).verdict, Verdict::Unfinished, "{shape:?}");
        boards.remove(6);
        let report = report(4, boards.concat());
        assert_eq!((report.verdict, report.place.unwrap().0), (Verdict::Illegal, 6), "{shape:?}");
    }
}

#[test]
fn a_board_that_cannot_exist_is_not_skipped() {
    let right = boards(3, SHAPES[0], false).concat();
    for extra in [
        "[] [] [3, 2]\n",
        "[1] [] [3, 2, 1]\n",
        "[] [] [3, 1, 2]\n",
        "[] [] [3, 2, 1, None]\n",
        "Step 8: [] [] [3, 2, 1]\n",
    ] {
        assert_eq!(report(3, format!("{right}{extra}")).verdict, Verdict::Unreadable, "{extra}");
    }
    assert!(report(3, right.repeat(2)).summary.contains("second solution"));
}

#[test]
fn a_picture_of_the_towers_is_not_taken_for_moves() {
    let text = "1 0 0\n2 0 0\n\n0 0 0\n2 1 0\n\n0 0 0\n0 1 2\n\n0 0 1\n0 0 2\n";
    assert_eq!(report(2, text).verdict, Verdict::Unreadable);
}

#[test]
fn the_rules_hold_between_boards() {
    let report = report(2, "[2, 1] [] []\n[2] [1] []\n[] [2, 1] []\n");
    assert!(report.summary.contains("the larger disk 2 on the smaller disk 1"), "{report}");
}

#[test]
fn disks_may_count_from_zero_or_be_padded_with_zeros_or_count_from_the_largest() {
    assert_eq!(report(2, "[1] [0] []\n[] [0] [1]\n[] [] [1, 0]\n").verdict, Verdict::Optimal);
    assert_eq!(
        report(2, "0 2 | 0 1 | 0 0\n0 0 | 0 1 | 0 2\n0 0 | 0 0 | 1 2\n").verdict,
        Verdict::Optimal
    );
    let text = "[1] [2] []\n[] [2] [1]\n[] [] [1, 2]\n";
    assert!(report(2, text).right_by_pegs);
    let mut options = options(2);
    options.ignore_disks = true;
    assert_eq!(check(text.as_bytes(), &options).verdict, Verdict::Optimal);
}

#[test]
fn a_list_with_moves_is_judged_by_them() {
    let boards = boards(2, SHAPES[0], false);
    let text = format!("A -> B\n{}A -> B\n{}B -> C\n{}", boards[1], boards[2], boards[3]);
    assert_eq!(report(2, text).verdict, Verdict::Illegal);
    assert_eq!(
        report(2, format!("{}1 2\n1 3\n2 3\n{}", boards[0], boards[3])).verdict,
        Verdict::Optimal
    );
}

#[test]
fn a_long_line_of_boards_is_refused_and_never_called_illegal() {
    let on_one_line = |disks| boards(disks, SHAPES[1], false).concat().replace('\n', ",");
    assert_eq!(report(9, on_one_line(9)).verdict, Verdict::Optimal);
    for disks in 11..14 {
        let report = report(disks, on_one_line(disks));
        assert!(report.summary.contains("too many boards"), "{report}");
    }
}
