//! The reading rules, one example each.

mod support;

use std::io::{self, Read};

use hanoi_check::{Pattern, Report, Verdict, check};
use hanoi_core::{Board, Disks, IllegalMove, Peg};
use support::{options, report, solution, write};

const ABC: [&str; 3] = ["A", "B", "C"];

fn three(shape: &str) -> String {
    write(&solution(3), shape, ABC)
}

fn plain() -> String {
    three("Move disk {d} from {f} to {t}\n")
}

#[track_caller]
fn assert_judged(text: impl AsRef<[u8]>, verdict: Verdict, phrase: &str) {
    let report = report(3, text);
    assert_eq!(report.verdict, verdict, "{report}");
    assert!(report.to_string().contains(phrase), "no {phrase:?} in {report}");
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let colours = plain().replace('A', "\x1b[1;31mA\x1b(B\x1b[m");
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
        colours.into_bytes(),
        plain().replace('1', "１").replace('C', "Ｃ").into_bytes(),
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
        three("Mover disco {d} a {t} desde {f}\n"),
        three("Move disk {d} from {f} to {t}"),
        three("Move disk {d} from source {f} to destination {t}\n"),
        three("Move disk {d} from {f} to {t}   A:[3] B:[2] C:[1]\n"),
        three("[{k}, 1] [] [] {f} -> {t}\n"),
        plain().replace("disk 1 from ", "the top disk from rod "),
        three("{k}th move: {f} to {t}\n").replace("1th", "1st").replace("2th", "2nd"),
        write(&solution(3), "Move {f} to {t}\nPeg 1: 3 2\nPeg 2: 1\nPeg 3:\n", ["1", "2", "3"]),
        three("hanoi({d}, {t}, {f}, B)\nMove disk {d} from {f} to {t}\n"),
        three("Moving 2 disks from {f} to {t}\nDisk {d}: {f} to {t}\n"),
        three("Take disk {d} from {f}. Put it on {t}.\n"),
        three("  {\n    \"to\": \"{t}\",\n    \"from\": \"{f}\",\n    \"disk\": {d}\n  },\n"),
        three("  [\n    \"{f}\",\n    \"{t}\"\n  ],\n"),
        three("{d} {f} -> {t}\n")
            .replace("1 A", "top: A")
            .replace("1 B", "top: B")
            .replace("1 C", "top: C"),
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
        "Move disk 1 from None to None",
        "Move disk 1 from  to A",
        "Move disk 1 from C to",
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
    for stray in ["C -> undefined", "C ->", "-> A", "Then from A to C", "C to A"] {
        assert_judged(three("{f} -> {t}\n") + stray, Verdict::Unreadable, stray);
    }
    assert_judged(three("{f}->{t}, ") + "C->D, ", Verdict::Unreadable, "unknown peg");
    assert_judged(
        write(&solution(3), "{f} {t}\n", ["1", "2", "3"]) + "3 4\n",
        Verdict::Unreadable,
        "\"3 4\"",
    );
}

/// In many languages, the word beside a peg changes with that peg.
#[test]
fn a_line_that_opens_as_the_moves_do_is_not_skipped() {
    for text in [
        "Disque 1 de gauche au milieu\nDisque 2 de gauche à droite\nDisque 1 du milieu à droite",
        "1. diski A'dan B'ye taşı\n2. diski A'dan C'ye taşı\n1. diski B'den C'ye taşı",
    ] {
        let report = check(text.as_bytes(), &options(2));
        assert!(report.summary.contains("looks like a move"), "{report}");
    }
}

#[test]
fn a_summary_does_not_stand_in_for_the_last_move() {
    let text = write(&solution(3)[..6], "{f} to {t}\n", ABC) + "Moved the tower from A to C\n";
    assert_judged(text, Verdict::Unfinished, "line 7: Moved the tower");
}

#[test]
fn a_wrong_disk_number_is_illegal_with_or_without_a_label() {
    for shape in
        ["{d} {f} {t}\n", "{k}: {d} {f} {t}\n", "{f} -> {t} (disk {d})\n", "{f} -> {t} {d}\n"]
    {
        for wrong in [0, 2, 9] {
            let mut moves = solution(3);
            moves[3].disk = wrong;
            let report = report(3, write(&moves, shape, ABC));
            assert_eq!(
                (report.verdict, report.place),
                (Verdict::Illegal, Some((4, 4))),
                "{report}"
            );
            assert!(report.right_by_pegs && report.advice.unwrap().contains("--ignore-disks"));
        }
    }
}

#[test]
fn ignoring_disks_is_not_offered_for_a_mistake_in_the_recursion() {
    let mut moves = solution(3);
    moves.swap(0, 1);
    let report = report(3, write(&moves, "Move disk {d} from {f} to {t}\n", ABC));
    assert_eq!(report.broken_rule, Some(IllegalMove::NotOnTop { disk: 2, peg: Peg::A, top: 1 }));
    assert_eq!((report.right_by_pegs, report.advice), (false, None));
}

#[test]
fn numbers_that_are_not_disks_are_not_checked() {
    for shape in [
        "{k}. {f} -> {t}\n",
        "Test 1: {f} -> {t}\n",
        "Move 1 disk from {f} to {t}\n",
        "{f} -> {t}, 2 left\n",
    ] {
        let report = report(3, three(shape));
        assert_eq!((report.verdict, report.disks_checked), (Verdict::Optimal, false), "{shape}");
    }
    assert!(report(3, plain()).disks_checked);
}

/// The report with the flags that its advice offers first.
fn follow_advice(text: &str) -> Report {
    let advice = report(3, text).advice.unwrap();
    let mut options = options(3);
    let first_sentence = advice.split(". If").next().unwrap();
    let quoted = first_sentence.split('\'').skip(1).step_by(2);
    options.patterns = quoted.map(|pattern| pattern.parse().unwrap()).collect();
    options.pegs =
        advice.split_once("--pegs ").map(|(_, names)| names.trim_end_matches('.').parse().unwrap());
    check(text.as_bytes(), &options)
}

#[test]
fn the_flags_that_are_offered_work() {
    for (text, verdict) in [
        (
            write(&solution(3), "Disk {d} goes from {f} to {t}\n", ["red", "green", "blue"]),
            Verdict::Unreadable,
        ),
        (write(&solution(3), "{f} -> {t}\n", ["A", "temp", "B"]), Verdict::Unreadable),
        (
            write(&solution(3), "Move from {f} to {t}\n", ["from_rod", "aux_rod", "to_rod"]),
            Verdict::Unreadable,
        ),
        (plain() + "Next time: C -> A\n", Verdict::Unreadable),
        (format!("Solution: {}", three("{f} -> {t}\n")), Verdict::Unreadable),
        (three("{t} {f}\n"), Verdict::Illegal),
    ] {
        assert_eq!(report(3, &text).verdict, verdict, "{text}");
        assert_eq!(follow_advice(&text).verdict, Verdict::Optimal, "{text}");
    }
}

#[test]
fn a_given_pattern_is_used_anywhere_and_nothing_else_is() {
    let mut options = options(3);
    options.patterns = vec!["ONTO {to} {_} {from}".parse().unwrap()];
    let text = three("A -> B? No: onto '{t}' off '{f}', please\n");
    assert_eq!(check(text.as_bytes(), &options).verdict, Verdict::Optimal);
    assert_eq!(check(plain().as_bytes(), &options).verdict, Verdict::Unreadable);
    for text in ["", "{from}", "{from} {to} {to}", "{disk} {disk} {from} {to}"] {
        assert!(text.parse::<Pattern>().unwrap_err().contains("needs {from} and {to}"));
    }
}

#[test]
fn with_few_moves_a_header_or_a_second_wording_hides_nothing() {
    assert_eq!(report(1, "Source: 1, Target: 3\n1 2\n").verdict, Verdict::Illegal);
    assert_eq!(report(0, "Source: A, Target: C\n").verdict, Verdict::Optimal);
    assert_eq!(
        report(2, "Move disk 1 from rod 1 to rod 2\nMove disk 2 from 1 to 3\n").verdict,
        Verdict::Unreadable
    );
    let mut options = options(2);
    options.patterns = vec!["{from} to {to}".parse().unwrap()];
    let text = "First move A to B\nThen move A to C\nFinally move B to C\n";
    assert_eq!(check(text.as_bytes(), &options).verdict, Verdict::Optimal);
}

#[test]
fn a_second_solution_is_named_as_the_cause() {
    let titled = |disks| format!("n = {disks}\n{}", write(&solution(disks), "{f} -> {t}\n", ABC));
    assert_judged(plain() + &plain(), Verdict::Unreadable, "second solution starts on line 8");
    assert_judged(
        [1, 2, 3].map(titled).concat(),
        Verdict::Unreadable,
        "second solution starts on line 4",
    );
    assert_judged(plain() + "Move disk 1 from A to C\n", Verdict::Illegal, "move 8");
}

#[test]
fn text_that_is_not_utf8_is_named_as_the_cause() {
    let without_mark: Vec<u8> = plain().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_judged(without_mark, Verdict::Unreadable, "save it as UTF-8");
    assert_judged(b"\xd7\xf3 -> \xd3\xd2\n", Verdict::Unreadable, "save it as UTF-8");
}

#[test]
fn the_report_uses_the_names_in_the_list() {
    let report =
        report(2, "source -> helper\nsource -> helper\ntarget -> source\nhelper -> helper\n");
    assert!(
        report.to_string().contains("\n    ==2==    =1=      |\n    source  helper  target\n"),
        "{report}"
    );
    assert_judged(
        "Origem -> Destino\nAuxiliar -> Origem\n",
        Verdict::Illegal,
        "peg Auxiliar is empty",
    );
}

#[test]
fn a_list_that_never_ends_is_stopped() {
    let pair = b"A -> B\nB -> A\n".repeat(1000);
    let mut endless: Box<dyn Read> = Box::new(NotToBeRead);
    for _ in 0..51 {
        endless = Box::new(io::Cursor::new(pair.repeat(100)).chain(endless));
    }
    let report = check(endless, &options(3));
    assert_eq!((report.verdict, report.moves), (Verdict::Unfinished, 7 + 10_000_001));
}

#[test]
fn a_long_list_on_one_line_loses_no_move() {
    for shape in [
        "{f}->{t},",
        "({d}, '{f}', '{t}'), ",
        "第{k}步:{f}到{t};",
        "Move disk {d} from {f} to {t}. ",
    ] {
        let report = report(14, write(&solution(14), shape, ABC));
        assert_eq!((report.verdict, report.passed_over), (Verdict::Optimal, 0), "{report}");
    }
}

#[test]
fn a_long_line_may_end_anywhere_in_a_piece() {
    let list = write(&solution(12), "{f} -> {t}, ", ABC);
    for (padding, end) in (0..20).flat_map(|padding| [(padding, ""), (padding, "\n")]) {
        let report = report(12, format!("{}{list}{end}", " ".repeat(padding)));
        assert_eq!(report.verdict, Verdict::Optimal, "{padding}: {report}");
    }
}

#[test]
fn unknown_names_need_the_flag_and_any_will_do_there() {
    for names in [
        ["red", "green", "blue"],
        ["T1", "T2", "T10"],
        ["紅", "綠", "藍"],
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
    let report = report(3, "Please wait a little longer\n".repeat(12_000) + &plain());
    assert_eq!((report.verdict, report.passed_over), (Verdict::Optimal, 12_000));
}

#[test]
fn no_text_is_no_moves() {
    for text in [" \n", "How many disks? Total: 0 moves", "Moving 0 disks from A to C\n", "0\n"] {
        assert_eq!(report(0, text).verdict, Verdict::Optimal, "{text}");
    }
    assert_eq!(report(0, "Move disk 0 from A to C\n").verdict, Verdict::Illegal);
    assert_eq!(report(0, "RecursionError: too deep\n").verdict, Verdict::Unreadable);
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
    for (title, shape) in [
        ("Solving from A to C", "Move from {f} to {t}\n"),
        ("Von A nach C", "Lege von {f} nach {t}\n"),
        ("Solution: A -> C", "{f} -> {t}\n"),
        ("3 disks: A -> C", "{f} -> {t}\n"),
        ("Hanoi A C", "{f} {t}\n"),
    ] {
        let list = |moves| format!("{title}\n{}", write(moves, shape, ABC));
        let moves = solution(3);
        assert_judged(list(&moves), Verdict::Optimal, &format!("line 1: {title}"));
        assert_judged(list(&moves[1..]), Verdict::Unreadable, "could be a title or the first move");
    }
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

#[test]
fn zeros_or_a_short_word_before_the_disk_make_no_difference() {
    for shape in [
        "Move disk 00{d} from {f} to {t}\n",
        "Le disque n°{d} va de {f} vers {t}\n",
        "Sposta il disco n. {d} da {f} a {t}\n",
        "Disk {d} goes from: {f} to from {t}\n",
    ] {
        for disks in 1..=5 {
            let report = report(disks, write(&solution(disks), shape, ["A", "B", "C"]));
            assert!(report.verdict == Verdict::Optimal && report.disks_checked, "{shape}{report}");
        }
    }
}

#[test]
fn data_that_is_not_text_is_unreadable() {
    let bytes: Vec<u8> = b"A -> C\n".iter().copied().chain(0..=255).collect();
    assert_eq!(
        report(3, bytes).to_string(),
        "unreadable: the list has bytes that cannot be read as text\n  If it is a file, save it as UTF-8."
    );
}

#[test]
fn much_text_that_only_names_pegs_is_not_read_to_its_end() {
    for item in ["1 ", "1 1 1\n"] {
        let text = item.repeat(2_000_000);
        let mut rest = text.as_bytes();
        let report = check(&mut rest, &options(3));
        assert!(report.verdict != Verdict::Optimal && rest.len() > text.len() / 2, "{report}");
    }
}

#[test]
fn pegs_are_suggested_only_in_an_order_that_helps() {
    let mut to_b = options(3);
    to_b.to = Some(hanoi_core::Peg::B);
    let list = |names| write(&solution(3), "Move disk {d} from {f} to {t}\n", names);
    let last_is_bad = list(["A", "C", "B"]) + "Move disk 1 from C to Q\n";
    assert_eq!(check(last_is_bad.as_bytes(), &to_b).advice, None);
    let advice = check(list(["red", "blue", "green"]).as_bytes(), &to_b).advice;
    assert!(advice.unwrap().ends_with("--pegs red,green,blue."));
}

#[test]
fn a_comment_or_a_pasted_command_is_never_a_wrong_move() {
    let remarks = [
        "# now move the largest disk: A -> C",
        "$ cp a.c b.c",
        "// Move disk 3 from A to C",
        "# A -> C",
        "next: A -> C",
        "$ diff a b",
    ];
    for shape in ["{f} -> {t}\n", "Move disk {d} from {f} to {t}\n", "{f} {t}\n"] {
        for (disks, names) in [(2, ABC), (3, ABC), (3, ["a", "b", "c"])] {
            let moves = solution(disks);
            for (remark, at) in
                remarks.iter().flat_map(|it| (0..=moves.len()).map(move |at| (it, at)))
            {
                let text = format!(
                    "{}{remark}\n{}",
                    write(&moves[..at], shape, names),
                    write(&moves[at..], shape, names)
                );
                let report = report(disks, &text);
                let names_the_line = report.summary.contains(&format!("line {} ", at + 1));
                assert!(report.verdict == Verdict::Optimal || names_the_line, "{text}{report}");
            }
        }
    }
}

#[test]
fn a_trace_of_the_calls_is_no_list_of_moves() {
    let trace = write(&solution(8), "Solving {d} disks from {t} to {f}\n", ABC);
    let report = report(8, trace + &write(&solution(8), "Move disk {d} from {f} to {t}\n", ABC));
    assert_eq!(report.verdict, Verdict::Optimal, "{report}");
}
