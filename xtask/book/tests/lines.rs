//! The tables that say which line of a listing does what.

use std::fs;

use hanoi_run::Toolchain;
use tempfile::TempDir;
use xtask_book::lines::{Lines, Table};

fn find(table: &str) -> Result<Lines, String> {
    let checkout = TempDir::new().unwrap();
    fs::create_dir_all(checkout.path().join("crates/x/listings")).unwrap();
    fs::write(checkout.path().join("crates/x/listings/lines.toml"), table).unwrap();
    let excerpt = "f(1);\nprint(\n    a, b);\nf(2);";
    let table = Table::read(checkout.path(), "x").unwrap();
    table.find(Toolchain::of("x.c").unwrap(), excerpt).map_err(|error| error.to_string())
}

#[test]
fn an_entry_finds_its_whole_statement() {
    assert_eq!(find("[x]\nall = 'a, b'").unwrap()["x"], 1..3);
    assert_eq!(find("[x]\nall = 'a, b'\nc = 'f(2)'").unwrap()["x"], 3..4);
}

#[test]
fn an_entry_on_no_line_or_on_several_is_an_error() {
    assert!(find("[x]\nall = 'g('").unwrap_err().contains("is on 0 lines"));
    assert!(find("[x]\nall = 'f('").unwrap_err().contains("is on 2 lines"));
    assert!(find("[x]\nrust = 'f(1)'").unwrap_err().contains("no entry for c"));
}
