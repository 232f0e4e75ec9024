//! The committed code, tables and pictures are what `cargo xtask generate` would write now.

use std::fs;
use std::process::Command;

use rayon::prelude::*;
use xtask_exercise::EXERCISES;

use xtask::workspace::{GENERATED, entries, root};
use xtask_book::generate::mistakes::{self, Record};
use xtask_book::generate::{overflow, pages, pictures};

use hanoi_testing::skip::{can_run, skip};
use hanoi_testing::{Folder, Outcome};

const STALE: &str = "is stale: run `cargo xtask generate`";

fn committed(name: &str) -> String {
    fs::read_to_string(root().join(GENERATED).join(name)).unwrap()
}

/// With only the commands that the checkout holds.
fn generate(checkout: &Folder) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask-book"));
    command.arg("generate");
    Outcome::of(checkout.around(command).env("PATH", checkout.path()))
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let fill = |page: &String| {
        let markdown = fs::read_to_string(root().join(page)).unwrap();
        pages::fill(&root(), page, &markdown).unwrap().shown
    };
    let mut examples: Vec<_> = pages::all(&root()).iter().flat_map(fill).collect();
    examples.retain(|shown| shown.prints.is_some());
    assert!(!examples.is_empty());
    examples.par_iter().filter(|shown| can_run(&shown.source.file)).for_each(|shown| {
        let file = &shown.source.file;
        // The test of the listings' own commands has shown that these commands build it.
        let program = xtask::program::build(file, &[]).unwrap();
        let argument = shown.commands().pop().unwrap().rsplit(' ').next().unwrap().to_owned();
        let printed = xtask::program::output(&program, &[&argument], hanoi_run::Limits::RUN);
        assert_eq!(printed.ok(), shown.prints, "{file}");
    });
}

#[test]
fn the_files_of_the_exercises_are_fresh() {
    for exercise in EXERCISES {
        let language = exercise.usual_language();
        let programs = exercise.programs(&root(), language).unwrap();
        let [task, solution] = ["exercise", "solution"].map(|stem| exercise.file(stem, language));
        let read = |file| fs::read_to_string(root().join(file)).ok();
        assert!(read(&solution) == Some(programs.solution), "{solution} {STALE}");
        if read(&task) != Some(programs.exercise) {
            skip(&task, "a learner has edited it, or it is stale");
        }
    }
}

#[test]
fn a_stale_exercise_is_written_again_but_an_edited_one_is_not() {
    const FILE: &str = "docs/exercises/02-swapped-pegs/exercise.rs";
    const LISTING: &str = "crates/recursive/listings/recursive.rs";
    let checkout = Folder::new();
    let listings = entries(&root(), "crates/recursive/listings").unwrap();
    let others = ["README.md", "changes.toml"].map(|name| FILE.replace("exercise.rs", name));
    let tables = ["overflow.json", "mistakes.json"].map(|name| format!("{GENERATED}/{name}"));
    listings.iter().chain(&others).chain(&tables).for_each(|file| _ = checkout.copy(file));
    checkout.write("README.md", "");
    let read = || fs::read_to_string(checkout.path().join(FILE)).unwrap();
    generate(&checkout).assert(0, &[]);
    checkout.write(LISTING, &checkout.copy(LISTING).replace("Give 0", "Type 0"));
    generate(&checkout).assert(0, &[]);
    assert!(read().contains("Type 0"));

    let edit = read().replace("'B', 'C'", "'C', 'B'");
    checkout.write(FILE, &edit);
    generate(&checkout).assert(0, &["exercise.rs has been edited"]);
    assert_eq!(read(), edit);
}

#[test]
fn the_pictures_are_fresh() {
    for (name, svg) in pictures::all().unwrap() {
        assert!(committed(name) == svg, "{name} {STALE}");
    }
}

#[test]
fn the_pages_are_fresh() {
    for page in pages::all(&root()) {
        let markdown = fs::read_to_string(root().join(&page)).unwrap();
        assert!(pages::fill(&root(), &page, &markdown).unwrap().stale.is_empty(), "{page} {STALE}");
    }
}

#[test]
#[ignore = "slow"]
fn the_overflow_table_is_fresh() {
    let mut record = overflow::Record::read().unwrap();
    for (row, why) in record.refresh().unwrap() {
        skip(&format!("the {row} rows of the overflow table"), why);
    }
    assert_eq!(record, overflow::Record::read().unwrap(), "overflow.json {STALE}");
    assert_eq!(committed(overflow::FILE), record.table().unwrap(), "{} {STALE}", overflow::FILE);
}

#[test]
#[ignore = "slow"]
fn the_table_of_mistakes_is_fresh() {
    let (then, mut now) = (Record::read(&root()).unwrap(), Record::default());
    assert_eq!(committed(mistakes::FILE), then.table().unwrap(), "{} {STALE}", mistakes::FILE);
    for (column, why) in now.refresh().unwrap() {
        skip(&format!("the {column} column of the table of mistakes"), why);
    }
    for (language, now) in now.0 {
        let then = &then.0[&language];
        // Another version of a tool may word a message otherwise, but the same one notices first.
        for (row, cell) in &now.cells {
            assert_eq!(cell.verdict(), then.cells[row].verdict(), "{row} in {language} {STALE}");
        }
        if now.made_with == then.made_with {
            assert_eq!(&now, then, "the {language} column {STALE}");
        }
    }
}

#[test]
fn a_page_is_filled_in_with_no_other_toolchain() {
    let checkout = Folder::new();
    for file in entries(&root(), "crates/recursive/listings").unwrap() {
        checkout.copy(&file);
    }
    let table = checkout.copy("docs/generated/overflow.md");
    let rows = checkout.copy("docs/generated/overflow.json");
    let record = checkout.copy("docs/generated/mistakes.json");
    let page = "Before\n<!-- listings crates/recursive/listings/recursive:solve -->\nold\n<!-- end -->\nAfter\n";
    checkout.write("README.md", page);
    generate(&checkout).assert(0, &["The Java rows of the overflow table are kept as they were"]);

    let read = |file| fs::read_to_string(checkout.path().join(file)).unwrap();
    assert_eq!(read("docs/generated/overflow.md"), table);
    assert_eq!(read("docs/generated/mistakes.json"), record);
    let page = read("README.md");
    assert!(
        page.starts_with("Before\n") && page.ends_with("\nAfter\n") && !page.contains("\nold\n")
    );
    assert!(page.contains("```python\ndef move_tower(") && page.contains("python3 recursive.py 3"));
    let open: Vec<&str> = page.lines().filter(|line| line.ends_with(" open>")).collect();
    assert_eq!(
        open,
        [r#"<details data-language="rust" open>"#, r#"<details data-language="cpp" open>"#]
    );

    checkout.write("crates/recursive/listings/README.md", "# Notes\n\n## Rust\n");
    generate(&checkout).assert(2, &["needs at least one note under `## Rust`"]);
    checkout.write("docs/generated/overflow.json", &rows.replace("\"Java\"", "\"Ada\""));
    generate(&checkout).assert(2, &["needs to be run in Java", "javac was not found"]);
}

#[cfg(unix)]
#[test]
fn a_compiler_with_no_sanitizer_keeps_its_rows_but_a_broken_program_is_an_error() {
    const PROGRAM: &str = "crates/const-count/overflow/overflow.c";
    if !can_run(PROGRAM) {
        return;
    }
    let checkout = Folder::new();
    for file in [PROGRAM, "docs/generated/overflow.json", "docs/generated/mistakes.json"] {
        checkout.copy(file);
    }
    checkout.write("README.md", "");
    checkout.fake("gcc", r#"case "$*" in *-fsanitize*) exit 1 ;; esac; exec gcc "$@""#);
    generate(&checkout)
        .assert(0, &["The C rows of the overflow table are kept", "install libubsan"]);
    checkout.write(PROGRAM, "not C");
    generate(&checkout).assert(2, &["overflow.c did not compile"]);
}
