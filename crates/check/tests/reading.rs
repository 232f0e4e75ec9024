//! The reading rules, one example each.

mod support;

use std::io::{self, Read};

use hanoi_check::{Verdict, check};
use hanoi_core::{Board, Disks, Peg};
use support::{judge, options, solution, write};

const ABC: [&str; 3] = ["A", "B", "C"];

fn three(shape: &str) -> String {
    write(&solution(3), shape, ABC)
}

fn plain() -> String {
    three("Move disk {d} from {f} to {t}\n")
}

#[track_caller]
fn assert_judged(text: impl AsRef<[u8]>, verdict: Verdict, phrase: &str) {
    let report = judge(3, text);
    assert_eq!(report.verdict, verdict, "{report}");
    assert!(report.to_string().contains(phrase), "no {phrase:?} in {report}");
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", plain().replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    for bytes in [
        format!("\u{feff}{}", plain()).into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"T\xfcrme von Hanoi\n", plain().as_bytes()].concat(),
        plain().trim_end().replace(' ', "\t").into_bytes(),
        plain().replacen("Move disk 2 from A", "move DISK 2 from a", 1).into_bytes(),
    ] {
        assert_judged(bytes, Verdict::Optimal, "7 moves");
    }
}

#[test]
fn moves_may_be_run_together_or_worded_in_two_ways() {
    for text in [
        three("{f}{t}\n"),
        three("peg{f} -> peg{t}\n"),
        three("{t} <- {f}\n"),
        three("Move disk {d} from {f} to {t}"),
        three("Move disk {d} from source {f} to destination {t}\n"),
        three("Move disk {d} from {f} to {t}   A:[3] B:[2] C:[1]\n"),
        three("[{k}, 1] [] [] {f} -> {t}\n"),
        plain().replace("disk 1 from ", "the top disk from rod "),
        three("{k}th move: {f} to {t}\n").replace("1th", "1st").replace("2th", "2nd"),
        write(&solution(3), "Move {f} to {t}\nPeg 1: 3 2\nPeg 2: 1\nPeg 3:\n", ["1", "2", "3"]),
        three("hanoi({d}, {t}, {f}, B)\nMove disk {d} from {f} to {t}\n"),
    ] {
        assert_judged(text, Verdict::Optimal, "7 moves");
    }
}

#[test]
fn a_stray_move_is_never_passed_over() {
    for stray in [
        "Move disk 1 from C to D",
        "Move disk 1 from None to A",
        "Oops: C -> A",
        "Moved disk 1 from A to C",
    ] {
        for text in [format!("{}{stray}\n", plain()), format!("{stray}\n{}", plain())] {
            assert_judged(text, Verdict::Unreadable, stray);
        }
    }
    assert_judged(
        plain().replacen("\nMove disk 3", "\nA -> B\nMove disk 3", 1),
        Verdict::Unreadable,
        "line 4",
    );
    assert_judged(
        plain().replacen("to B", "to B (or C to A, C to B)", 1),
        Verdict::Unreadable,
        "several moves",
    );
    assert_judged(
        write(&solution(3), "{f} {t}\n", ["1", "2", "3"]) + "3 4\n",
        Verdict::Unreadable,
        "\"4\"",
    );
}

#[test]
fn a_summary_does_not_stand_in_for_the_last_move() {
    let text = write(&solution(3)[..6], "{f} to {t}\n", ABC) + "Moved the tower from A to C\n";
    assert_judged(text, Verdict::Unfinished, "line 7: Moved the tower");
}

#[test]
fn a_trace_that_looks_like_moves_is_ambiguous() {
    assert_judged(
        three("Moving 2 disks from {f} to {t}\nDisk {d}: {f} to {t}\n"),
        Verdict::Unreadable,
        "line 3",
    );
}

#[test]
fn a_wrong_disk_number_is_illegal_with_or_without_a_label() {
    for shape in ["{d} {f} {t}\n", "{k}: {d} {f} {t}\n", "{f} -> {t} (disk {d})\n"] {
        for wrong in [0, 2, 9] {
            let text = three(&shape.replace("{d}", "<{d}>"))
                .replace("<3>", &wrong.to_string())
                .replace(['<', '>'], "");
            assert_judged(text, Verdict::Illegal, "--ignore-disks");
        }
    }
}

#[test]
fn unknown_names_need_the_flag_and_any_will_do_there() {
    for names in [
        ["red", "green", "blue"],
        ["T1", "T2", "T10"],
        ["甲", "乙", "丙"],
        ["10", "20", "30"],
        ["peg one!", "Ü", "C"],
    ] {
        let text = write(&solution(3), "Zug {k}: Scheibe {d} von {f} nach {t}\n", names);
        assert_judged(&text, Verdict::Unreadable, "--pegs");
        let mut options = options(3);
        options.pegs = Some(names.join(",").to_lowercase().parse().unwrap());
        assert_eq!(check(text.as_bytes(), &options).verdict, Verdict::Optimal, "{names:?}");
    }
}

#[test]
fn a_long_banner_is_passed_over_and_counted() {
    let report = judge(3, "Please wait a little longer\n".repeat(12_000) + &plain());
    assert_eq!((report.verdict, report.passed_over), (Verdict::Optimal, 12_000));
}

#[test]
fn no_text_is_no_moves() {
    assert_eq!(judge(0, " \n").verdict, Verdict::Optimal);
    assert_judged("", Verdict::Unfinished, "0 legal moves");
    assert_judged(
        "Move disk 1 from left to right\nMove disk 2 from left to mi",
        Verdict::Unfinished,
        "1 legal move,",
    );
}

/// Stands for a program that has stalled.
struct NotToBeRead;

impl Read for NotToBeRead {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the checker read on");
    }
}

#[test]
fn reading_stops_at_the_first_illegal_move() {
    for text in [
        "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 3 from A to B\n",
        &"1 3\n".repeat(100),
    ] {
        assert_eq!(
            check(text.as_bytes().chain(NotToBeRead), &options(3)).verdict,
            Verdict::Illegal
        );
    }
}

#[test]
fn an_endless_line_is_refused() {
    let report = check(io::repeat(b'x'), &options(3));
    assert_eq!(report.summary, "line 1 is longer than the limit of 64 MiB");
}

/// Breadth-first search knows nothing of the checker's own shortest path.
#[test]
fn the_shortest_way_from_any_position_is_optimal() {
    let solved = Board::new(Disks::new(4).unwrap(), Peg::C);
    let mut found = vec![(solved, String::new())];
    for next in 0..81 {
        let (board, way) = found[next].clone();
        let mut options = options(4);
        options.start = board.clone();
        assert_eq!(check(way.as_bytes(), &options).verdict, Verdict::Optimal, "{board}\n{way}");
        for (from, to) in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to))) {
            let (disk, mut further) = (board.top(from).unwrap_or(0), board.clone());
            if further.apply(hanoi_core::Move { disk, from, to }).is_ok()
                && found.iter().all(|(seen, _)| *seen != further)
            {
                found.push((further, format!("Move disk {disk} from {to} to {from}\n{way}")));
            }
        }
    }
}

#[test]
fn a_table_is_read_as_a_spreadsheet_saves_it() {
    let floats = write(&solution(3), "{d}.0,{f}.0,{t}.0\n", ["1", "2", "3"]);
    assert_judged(format!("disk,from,to\n{floats}"), Verdict::Optimal, "disks count from 1");
    assert_judged(format!("To;From;Disk\n{}", three("{t};{f};{d}\n")), Verdict::Optimal, "7 moves");
    assert_judged(format!("from,to\n{}", three("{t},{f}\n")), Verdict::Illegal, "move 1");
}

#[test]
fn a_disk_with_no_number_in_its_place_is_not_let_through() {
    for slip in ["{n}", "n", "%d", "${n}", "undefined", "None", "-2"] {
        let text = plain().replace("disk 2", &format!("disk {slip}"));
        assert_judged(&text, Verdict::Unreadable, "--ignore-disks");
        let mut options = options(3);
        options.ignore_disks = true;
        assert_eq!(check(text.as_bytes(), &options).verdict, Verdict::Optimal, "{slip}");
    }
    for shape in ["Disk moved from {f} to {t}\n", "disk-{d}: {f} to {t}\n", "Disk - {d} {f} {t}\n"]
    {
        assert_judged(three(shape), Verdict::Optimal, "7 moves");
    }
}

#[test]
fn a_title_does_not_stand_in_for_the_first_move() {
    let list =
        |moves| format!("Solving from A to C\n{}", write(moves, "Move from {f} to {t}\n", ABC));
    let moves = solution(3);
    assert_judged(list(&moves), Verdict::Optimal, "line 1: Solving");
    assert_judged(list(&moves[1..]), Verdict::Illegal, "line 1: Solving");
}

#[test]
fn two_names_are_never_taken_for_one_peg() {
    for names in [["A", "T", "B"], ["S", "D", "G"]] {
        assert_judged(write(&solution(3), "{f} -> {t}\n", names), Verdict::Unreadable, "--pegs");
    }
}

#[test]
fn labels_may_put_the_goal_first_and_a_time_is_no_disk() {
    for shape in [
        "{\"disk\": {d}, \"dest\": \"{t}\", \"src\": \"{f}\"}\n",
        "Destination: {t}, Source: {f}\n",
        "{f} (source) {t} (destination)\n",
        "10:02:03 {f} -> {t}\n",
        "2024-03-01 10:02:03,001 INFO Move {f} -> {t}\n",
    ] {
        assert_judged(three(shape), Verdict::Optimal, "7 moves");
    }
}
