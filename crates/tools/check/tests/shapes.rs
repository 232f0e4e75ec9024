//! Whatever its shape, a solution is optimal, and a damaged one fails at the right move.

mod support;

use hanoi_check::{Report, Verdict, check};
use hanoi_core::{Move, Peg};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use support::{options, report, solution, write};

const SHAPES: &[&str] = &[
    "Move disk {d} from {f} to {t}\n",
    "MOVE DISK {d} FROM ROD {f} TO ROD {t}.\r\n",
    "Move a disk from {f} to {t}\n\n",
    "Move 1 disk from {f} to {t}\r",
    "Move {d} from {f} to {t}\n",
    "Move disk {d0} from peg '{f}' to peg '{t}'\n",
    "Move disk [{d}] from [{f}] to [{t}]\n",
    "Move disk {d} to {t} from {f}\n",
    "From {f}, move the top disk to {t}\n",
    "Move {k}: {f} --> {t}\n",
    "Step {k}/127: disc #{d}: {f} => {t}\n",
    "[12:00:0{k}] {f} → {t} (disk {d})\n",
    "{k}) {f}-{t}\n",
    "{k}.\t{d}\t{f}\t{t}\n",
    "\x1b[32m{f}\x1b[0m -> \x1b[1;31m{t}\x1b[0m\n",
    "{f} {t}\n",
    "{d} {f} {t}\n",
    "({f}, {t})\n",
    "{k},{d},{f},{t}\n",
    "| {k} | {d} | {f} | {t} |\n",
    "{\"move\":{k},\"disk\":{d},\"from\":\"{f}\",\"to\":\"{t}\"}\n",
    "Move { disk: {d}, from: {f}, to: {t} }\n",
    "Mover disco {d} de {f} a {t}\n",
    "Déplacer le disque {d} de {f} vers {t}\n",
    "Zug {k}: Scheibe {d} von {f} nach {t}\n",
    "Переложить диск {d} с {f} на {t}\n",
    "第{k}步:把{d}号盘从{f}移到{t}柱\n",
    "{f} => {t} ({d})\n",
    "{f}->{t}, ",
    "{f}->{t} ",
    "{f} {t}; ",
    "({d}, '{f}', '{t}'), ",
    "Move disk {d} from {f} to {t}. ",
];

const NAMES: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["Left", "Centre", "Right"],
    ["L", "M", "R"],
    ["source", "helper", "target"],
    ["SRC", "TMP", "DST"],
    ["S", "A", "D"],
    ["S", "T", "D"],
    ["S", "A", "T"],
];

/// What comes before the moves, and after them.
const FRAMES: &[(&str, &str)] = &[
    ("", ""),
    ("Enter the number of disks: ", "\nTotal moves: 1023\n"),
    ("=== Tower of Hanoi ===\n2026-01-03 12:01:02\nDisks (1-10)? ", "\nDone in 0.002 s"),
    (
        "Moving 7 disks from {f} to {t}\n",
        "\nAll 7 disks were moved from {f} to {t} in 127 moves.\n",
    ),
    ("127\n", "\n"),
];

fn framed(moves: &str, (before, after): (&str, &str), names: [&str; 3]) -> String {
    let fill = |text: &str| text.replace("{f}", names[0]).replace("{t}", names[2]);
    fill(before) + moves + &fill(after)
}

#[test]
fn every_shape_with_every_set_of_names_is_optimal() {
    let mut misread = Vec::new();
    for shape in SHAPES {
        for &names in NAMES {
            for (disks, frame) in (1..=3).flat_map(|n| FRAMES.iter().map(move |&frame| (n, frame)))
            {
                let text = framed(&write(&solution(disks), shape, names), frame, names);
                let report = report(disks, &text);
                // One move alone cannot always be told from the text around it.
                let may_say_so = disks == 1 && frame != FRAMES[0];
                if report.verdict != Verdict::Optimal
                    && !(may_say_so && report.verdict == Verdict::Unreadable)
                {
                    misread.push(format!(
                        "{disks} {shape:?} {names:?} {:?}: {}",
                        frame.0, report.summary
                    ));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// The verdict and the illegal move, from three plain lists.
fn expected(disks: u32, moves: &[Move], names_disks: bool) -> (Verdict, Option<u64>) {
    let mut towers = [(1..=disks).rev().collect::<Vec<_>>(), vec![], vec![]];
    for (number, step) in (1..).zip(moves) {
        let disk = towers[step.from as usize].pop().filter(|&top| !names_disks || top == step.disk);
        let below = towers[step.to as usize].last().copied().unwrap_or(u32::MAX);
        match disk.filter(|&disk| disk < below && step.from != step.to) {
            Some(disk) => towers[step.to as usize].push(disk),
            None => return (Verdict::Illegal, Some(number)),
        }
    }
    let verdict = match towers.map(|tower| tower.len() == disks as usize) {
        [_, _, true] if moves.len() + 1 == 1 << disks => Verdict::Optimal,
        [_, _, true] => Verdict::Longer,
        [_, true, _] => Verdict::WrongPeg,
        _ => Verdict::Unfinished,
    };
    (verdict, None)
}

fn outcome(report: &Report) -> (Verdict, Option<u64>) {
    (
        report.verdict,
        report.place.filter(|_| report.verdict == Verdict::Illegal).map(|place| place.0),
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_solution_is_optimal(
        disks in 2..=8u32, shape in select(SHAPES), names in select(NAMES), frame in select(FRAMES),
    ) {
        let report = report(disks, framed(&write(&solution(disks), shape, names), frame, names));
        prop_assert_eq!((report.verdict, report.moves), (Verdict::Optimal, (1 << disks) - 1));
    }

    #[test]
    fn a_damaged_list_gets_its_exact_verdict_and_so_do_its_patterns(
        disks in 3..=6u32, shape in select(SHAPES), names in select(NAMES), frame in select(FRAMES),
        index: Index, damage in 0..8usize,
    ) {
        let mut moves = solution(disks);
        // Without its first move, a list can be unreadable: see the test of titles.
        let at = 1 + index.index(moves.len() - 1);
        let another = |peg: Peg| Peg::ALL[(peg as usize + 1 + damage % 2) % 3];
        match damage {
            0 => drop(moves.remove(at)),
            1 => moves.insert(at, moves[at]),
            2 | 3 => moves[at].from = another(moves[at].from),
            4 | 5 => moves[at].to = another(moves[at].to),
            _ => moves[at].disk = (moves[at].disk + damage as u32 - 6) % disks + 1,
        }
        let text = framed(&write(&moves, shape, names), frame, names);
        let report = report(disks, &text);
        prop_assert_eq!(outcome(&report), expected(disks, &moves, shape.contains("{d")), "{}\n{}", text, report);
        let mut options = options(disks);
        options.patterns = report.patterns.iter().map(|it| it.to_string().parse().unwrap()).collect();
        prop_assert_eq!(outcome(&check(text.as_bytes(), &options)), outcome(&report));
    }

    #[test]
    fn arbitrary_bytes_never_panic_or_reach_the_terminal(
        disks in 0..=64u32,
        pieces in prop::collection::vec(prop_oneof![
            prop::collection::vec(any::<u8>(), 0..4),
            select(&[
                "A", "a", "C", "AB", "1", "3", "0", "99999999999", " ", " to ", "->", "from", "disk ",
                "\n", "\r", "[", "]", ",", "\x1b[", "é", "İ", "盘", "\u{feff}", "A to B\n", "1 2\n",
            ][..]).prop_map(|text| text.as_bytes().to_vec()),
        ], 0..60),
    ) {
        let report = report(disks, pieces.concat()).to_string();
        prop_assert!(!report.contains(|c: char| c.is_control() && c != '\n'));
    }
}
