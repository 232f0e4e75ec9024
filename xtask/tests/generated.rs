//! The committed tables and pictures are what `cargo xtask generate` would write now.

mod support;

use std::fs;

use support::skip::skip;
use xtask::generate::{FOLDER, overflow, pictures};
use xtask::workspace::root;

const STALE: &str = "is stale: run `cargo xtask generate`";

fn committed(name: &str) -> String {
    fs::read_to_string(root().join(FOLDER).join(name)).unwrap()
}

#[test]
fn the_pictures_are_fresh() {
    for (name, svg) in pictures::all().unwrap() {
        assert!(committed(name) == svg, "{name} {STALE}");
    }
}

#[test]
fn the_overflow_table_is_fresh() {
    // Not every build of GCC has the sanitizer.
    if cfg!(windows) {
        return skip("the overflow table", "it needs the undefined-behaviour sanitizer");
    }
    let table = overflow::table().unwrap();
    let mut committed = committed(overflow::FILE);
    for (row, why) in table.skipped {
        skip(&format!("the {row} rows of the overflow table"), why);
        let start = format!("| {row} |");
        committed = committed.split_inclusive('\n').filter(|l| !l.starts_with(&start)).collect();
    }
    assert_eq!(committed, table.markdown, "{} {STALE}", overflow::FILE);
}
