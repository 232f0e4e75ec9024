//! The tables that say which line of a listing does what.

#[path = "../../tests/all/support/skip.rs"]
mod skip;

use std::fs;

use hanoi_core::Disks;
use hanoi_run::{Limits, Toolchain};
use hanoi_solvers::SOLVERS;
use tempfile::TempDir;
use xtask::listing;
use xtask::program;
use xtask::source::Source;
use xtask::workspace::root;
use xtask_book::lines::{Lines, Table, find_all};
use xtask_book::steps::trace;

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

/// Python can print each line as it runs it.
#[test]
fn the_python_listings_really_run_the_marked_lines_in_that_order() {
    let (root, python) = (root(), Toolchain::of("x.py").unwrap());
    let all = find_all(&root).unwrap();
    for &solver in SOLVERS.iter().filter(|_| skip::can_run("x.py")) {
        let file = listing::file(&root, solver.name, python).unwrap();
        let excerpt = Source::read(&root, &file).unwrap().excerpt("solve").unwrap();
        let mut program = program::build(&file, &[]).unwrap();
        program.argv.splice(1..1, ["-m", "trace", "--trace"].map(String::from));
        let printed =
            program::output(&program, &["3"], Limits { bytes: 1 << 26, ..Limits::BUILD }).unwrap();
        let mut run = printed.lines();
        for event in trace(solver, Disks::new(3).unwrap()).unwrap().events {
            // A return goes back into a line that has started already.
            if let Some(name) = event.line.filter(|_| !event.says.starts_with("Return:")) {
                let line = excerpt.lines().nth(all[&file][name].start).unwrap();
                assert!(run.any(|ran| ran.ends_with(line)), "{file}: {}", event.says);
            }
        }
    }
}
