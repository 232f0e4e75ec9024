//! Each exercise fails for its own reason, and its solution passes.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rayon::prelude::*;
use xtask::exercise::EXERCISES;
use xtask::workspace::{entries, relative, root};

use crate::support::skip::can_run;
use crate::support::{Checkout, Outcome, xtask};

const REASONS: [&[&str]; EXERCISES.len()] = [
    &["With 0 disks", "overflowed its stack", "The base case is 1 disk"],
    &["With 1 disk", "the tower is on B", "The goal and the spare are swapped"],
    &["With 2 disks", "Move disk 2 from A to C", "The order of the pegs never changes"],
    &["With 3 disks", "Move disk 2 from A to B", "The spare is always the middle peg"],
    &["With -1 disks", "RecursionError", "never reaches 0"],
    &["With 3 disks", "prints 5", "The formula is 2 × n − 1"],
    &["With 32 disks", "prints -1", "overflows a 32-bit integer"],
    &["With 54 disks", "18014398509481984", "rounded in floating point"],
    &["With 1 disk", "It is right only for even n"],
    &["With 2 disks", "peg B is empty", "push the last step first"],
    &["With the position C", "the same peg"],
    &["not yet implemented"],
    &["does not compile", "E0499", "help: "],
    &["does not compile", "`Moves` is not an iterator"],
    &["does not compile", "cannot call non-const function"],
    &["BBA-AAB", "should be 5, but the program prints 7"],
    &["the adjacent rule forbids a move from A to C", "needs two moves"],
    &["With 2 disks", "Two steps need a function of their own"],
];

const ORIGINAL: &str = "docs/exercises/01-base-case/exercise.rs";
const COPY: &str = "my-exercises/01-base-case/exercise.rs";

/// A checkout with every exercise, and no learner's work.
fn checkout() -> Checkout {
    let checkout = Checkout::new();
    for exercise in EXERCISES {
        checkout.copy(&exercise.file("exercise").unwrap());
        checkout.copy(&exercise.file("solution").unwrap());
        checkout.copy(&format!("{}/README.md", exercise.folder()));
    }
    checkout
}

fn run(checkout: &Checkout, arguments: &str) -> Outcome {
    Outcome::of(&mut checkout.xtask(&format!("exercise {arguments}")))
}

#[test]
fn each_fails_for_its_reason_and_its_solution_passes() {
    let checkout = checkout();
    EXERCISES.par_iter().zip(REASONS).for_each(|(exercise, reason)| {
        if can_run(&exercise.file("exercise").unwrap()) {
            run(&checkout, exercise.name).assert(1, reason);
            run(&checkout, &format!("{} --solution", exercise.name)).assert(0, &["passes"]);
        }
    });
}

#[test]
fn every_folder_is_listed() {
    let mut folders = entries(&root(), "docs/exercises").unwrap();
    folders.retain(|entry| !entry.contains('.'));
    assert_eq!(folders, EXERCISES.iter().map(|e| e.folder()).collect::<Vec<_>>());
    let names: Vec<&str> = EXERCISES.iter().map(|exercise| exercise.name).collect();
    Outcome::of(&mut xtask("exercise")).assert(0, &names);
    Outcome::of(&mut xtask("exercise 99")).assert(2, &["no exercise \"99\""]);
}

#[test]
fn each_edit_of_the_copy_is_judged_afresh_and_kept() {
    let checkout = checkout();
    let fixed = checkout.copy("docs/exercises/01-base-case/solution.rs");
    run(&checkout, "1").assert(1, &["Your own copy", COPY]);
    for (name, edit, status, phrase) in [
        ("1", "fn main() {", 1, "does not compile"),
        ("01", "fn main() {}", 1, "not solved"),
        ("base-case", r#"fn main() { loop { println!("A to B") } }"#, 1, "printed more than"),
        ("01-base-case", &fixed, 0, "Next: cargo xtask exercise 02"),
        ("1", &fixed.replace("disk {disks} ", ""), 1, "which disk"),
        ("1", &fixed.replace("disk {disks} ", "101 "), 1, "does not pass"),
    ] {
        checkout.write(COPY, edit);
        run(&checkout, name).assert(status, &[phrase]);
        assert_eq!(fs::read_to_string(checkout.path().join(COPY)).unwrap(), edit);
        assert_eq!(run(&checkout, "").stdout.contains("done"), status == 0);
    }
}

#[test]
fn an_edit_in_place_runs_whether_or_not_there_is_a_copy() {
    for has_copy in [false, true] {
        let checkout = checkout();
        if has_copy {
            run(&checkout, "1").assert(1, &[]);
        }
        checkout.write(ORIGINAL, &checkout.copy("docs/exercises/01-base-case/solution.rs"));
        run(&checkout, "1").assert(0, &["passes"]);
    }
}

/// The folder was made by commit 2f26a0c. Three exercises are done, one is edited, and one is not.
#[test]
fn a_released_folder_of_copies_opens_with_its_marks() {
    let (checkout, stored) = (checkout(), root().join("xtask/tests/stored/my-exercises-2"));
    let files = walkdir::WalkDir::new(&stored).into_iter().flatten();
    let files: Vec<(String, String)> = (files.filter(|entry| entry.file_type().is_file()))
        .map(|entry| (relative(&stored, entry.path()), fs::read_to_string(entry.path()).unwrap()))
        .map(|(file, text)| (format!("my-exercises/{file}"), text))
        .collect();
    files.iter().for_each(|(file, text)| checkout.write(file, text));

    let list = run(&checkout, "").stdout;
    let done = list.lines().filter(|row| row.ends_with("done")).map(|row| &row[..2]);
    assert_eq!(done.collect::<Vec<_>>(), ["01", "05", "14"]);
    for (name, status) in [("01", 0), ("02", 1), ("06", 1), ("14", 0)] {
        run(&checkout, name).assert(status, &[&format!("my-exercises/{name}")]);
    }
    for (file, text) in files {
        assert_eq!(fs::read_to_string(checkout.path().join(file)).unwrap(), text);
    }
}

#[test]
fn watch_runs_again_after_a_save() {
    let checkout = checkout();
    let mut child = checkout.xtask("exercise 1 --watch").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Waiting")));
    checkout.write(COPY, &checkout.copy("docs/exercises/01-base-case/solution.rs"));
    assert!(lines.any(|line| line.ends_with("passes.")));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_refusal_on_standard_output_is_not_called_a_crash() {
    let solution = "docs/exercises/05-negative-count/solution.py";
    if can_run(solution) {
        let checkout = checkout();
        let edit = checkout.copy(solution).replace("sys.exit(", "refuse(");
        let edit = format!("def refuse(text):\n    print(text)\n    sys.exit(1)\n{edit}");
        checkout.write("my-exercises/05-negative-count/exercise.py", &edit);
        run(&checkout, "5").assert(1, &["on standard error, and not on standard output"]);
    }
}

#[test]
fn the_right_output_is_not_enough_where_the_task_names_the_code() {
    let checkout = checkout();
    let solver = checkout.copy("docs/exercises/12-empty-function/solution.rs");
    checkout.write("my-exercises/14-iterator/exercise.rs", &solver);
    run(&checkout, "14").assert(1, &["asks for `impl Iterator for`"]);
}
