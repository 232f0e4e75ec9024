//! `hanoi grade` names the slip in real programs, with and without disk numbers, and with a base
//! case of 0 and of 1. The grader's own tests try every slip on made-up runs.

use crate::support::hanoi;
use hanoi_testing::skip::can_run;
use hanoi_testing::solvers::{Line, Solver};
use hanoi_testing::{Folder, Outcome};

/// Its file, the text around the function's lines, and how it writes a test, a move and a list of lines.
struct Language {
    extension: &'static str,
    program: &'static str,
    test: &'static str,
    prints: [&'static str; 2],
}

const LANGUAGES: [Language; 3] = [
    Language {
        extension: "py",
        program: "def f(n, p0, p1, p2):\n LINES\nf(int(input('Disks? ')) + OUTER)",
        test: "if n == AT: BODY",
        prints: ["print(FROM, '->', TO)", "print('Move disk', n, 'from', FROM, 'to', TO)"],
    },
    Language {
        extension: "js",
        program: "function f(n, p0, p1, p2) {\n LINES\n}\nf(Number(process.argv[2]) + OUTER);",
        test: "if (n === AT) { BODY }",
        prints: ["console.log(FROM, 'to', TO)", "console.log(`disk ${n}: ${FROM} => ${TO}`)"],
    },
    Language {
        extension: "rs",
        program: "fn f(n: i32, p0: char, p1: char, p2: char) {\n LINES\n}\n\
                  fn main() { f(std::env::args().nth(1).unwrap().parse::<i32>().unwrap() + OUTER) }",
        test: "if n == AT { BODY }",
        prints: ["println!(\"{FROM} {TO}\")", "println!(\"Ring {n} goes from {FROM} to {TO}.\")"],
    },
];

fn source(solver: &Solver, language: &Language, names_disks: bool) -> String {
    let print = |[from, to]: [usize; 2]| {
        let print = language.prints[usize::from(names_disks)];
        print.replace("FROM", &format!("p{from}")).replace("TO", &format!("p{to}")) + ";"
    };
    let call = |[a, b, c]: [usize; 3]| format!("f(n - 1, p{a}, p{b}, p{c});");
    let tests = solver.tests.iter().map(|test| {
        let body =
            test.prints.map_or(String::new(), print) + if test.returns { "return;" } else { "" };
        language.test.replace("AT", &test.at.to_string()).replace("BODY", &body)
    });
    let lines = solver.order.map(|place| match solver.lines[place] {
        Line::Call(pegs) => call(pegs),
        Line::ReturnCall(pegs) => format!("return {}", call(pegs)),
        Line::Print(pegs) => print(pegs),
        Line::Nothing => String::new(),
    });
    let outer = format!(
        "{}, {}",
        solver.extra_disks,
        solver.outer.map(|it| ["'A'", "'C'", "'B'"][it]).join(", ")
    );
    language
        .program
        .replace("LINES", &tests.chain(lines).collect::<Vec<_>>().join("\n "))
        .replace("OUTER", &outer)
}

#[test]
#[ignore = "slow"]
fn the_slip_in_a_real_program_is_named() {
    let mut solvers = Solver::with_one_slip();
    solvers.retain(|solver| solver.run(4, true).is_some_and(|moves| !moves.is_empty()));
    let (class, mut parts, mut files) = (Folder::new(), Vec::new(), Vec::new());
    let programs = solvers.iter().flat_map(|solver| [(solver, true), (solver, false)]);
    // The languages take turns.
    for (index, (solver, names_disks)) in programs.enumerate() {
        let language = &LANGUAGES[index % LANGUAGES.len()];
        let file = format!("{index}.{}", language.extension);
        if can_run(&file) {
            class.write(&file, &source(solver, language, names_disks));
            parts.push(serde_json::json!(solver.parts));
            files.push(file);
        }
    }
    let rows = Outcome::of(hanoi(&class, &["grade", "--format=json"]).args(&files)).stdout;
    assert_eq!(rows.lines().count(), files.len());
    for (row, parts) in rows.lines().zip(parts) {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        assert!(row["mistakes"].as_array().unwrap().contains(&parts), "not {parts} in {row:#}");
    }
}
