//! The committed code, tables and pictures are what `cargo xtask generate` would write now.

use std::fs;

use xtask::generate::mistakes::{self, Record};
use xtask::generate::{overflow, pages, pictures};
use xtask::workspace::{GENERATED, entries, root};

use crate::support::skip::skip;
use crate::support::{Checkout, Outcome};

const STALE: &str = "is stale: run `cargo xtask generate`";

fn committed(name: &str) -> String {
    fs::read_to_string(root().join(GENERATED).join(name)).unwrap()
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
fn the_overflow_table_is_fresh() {
    let table = overflow::table().unwrap();
    for (row, why) in table.skipped {
        skip(&format!("the {row} rows of the overflow table"), why);
    }
    assert_eq!(committed(overflow::FILE), table.markdown, "{} {STALE}", overflow::FILE);
}

#[test]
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
    let checkout = Checkout::new();
    for file in entries(&root(), "crates/recursive/listings").unwrap() {
        checkout.copy(&file);
    }
    let table = checkout.copy("docs/generated/overflow.md");
    let record = checkout.copy("docs/generated/mistakes.json");
    let page = "Before\n<!-- listings crates/recursive/listings/recursive:solve -->\nold\n<!-- end -->\nAfter\n";
    checkout.write("README.md", page);
    let generate = || Outcome::of(checkout.xtask("generate").env("PATH", checkout.path()));
    generate().assert(0, &["The Java rows of the overflow table are kept as they were"]);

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

    checkout.write("crates/recursive/listings/README.md", "# Notes\n\n## Rust\n\n- Only one.\n");
    generate().assert(2, &["needs 2 to 5 notes under `## Rust`"]);
    checkout.write("docs/generated/overflow.md", &table.replace("| Java |", "| Ada |"));
    generate().assert(2, &["needs a Java row, but javac was not found"]);
}

#[cfg(unix)]
#[test]
fn a_compiler_with_no_sanitizer_keeps_its_rows_but_a_broken_program_is_an_error() {
    const PROGRAM: &str = "crates/const-count/overflow/overflow.c";
    if !crate::support::skip::can_run(PROGRAM) {
        return;
    }
    let checkout = Checkout::new();
    for file in [PROGRAM, "docs/generated/overflow.md", "docs/generated/mistakes.json"] {
        checkout.copy(file);
    }
    checkout.write("README.md", "");
    checkout.fake("gcc", r#"case "$*" in *-fsanitize*) exit 1 ;; esac; exec gcc "$@""#);
    let generate = || Outcome::of(checkout.xtask("generate").env("PATH", checkout.path()));
    generate().assert(0, &["The C rows of the overflow table are kept", "install libubsan"]);
    checkout.write(PROGRAM, "not C");
    generate().assert(2, &["overflow.c did not compile"]);
}
