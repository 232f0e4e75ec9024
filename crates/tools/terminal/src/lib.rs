//! Text for a terminal: escapes, tables and standard output. It knows nothing of the puzzle.
//!
//! This crate serves the `hanoi` command and the project's tools. Its Rust API may change with them.
#![doc(hidden)]

use std::fmt::Display;
use std::io::{self, Write};

use tabwriter::TabWriter;

/// The text with every character that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    const KEPT: [char; 3] = ['"', '\'', '\\'];
    // On a whole string, `escape_debug` leaves an accent that follows its letter.
    let escape = |piece: &str| {
        let plain = piece.trim_end_matches(KEPT);
        format!("{}{}", plain.escape_debug(), &piece[plain.len()..])
    };
    text.split_inclusive(KEPT).map(escape).collect()
}

/// A whole message, on indented lines of its own and safe for a terminal.
pub fn quote(message: &str) -> String {
    let line = |line: &str| {
        format!("\n    {}", printable(&line.replace('\t', "    "))).trim_end_matches(' ').to_owned()
    };
    message.trim_matches('\n').lines().map(line).collect()
}

/// Rows in aligned columns, with no line end after the last. A cell must be [`printable`].
pub fn table<Cell: Display>(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>,
) -> String {
    let mut text = String::new();
    for row in rows {
        text.extend(row.into_iter().map(|cell| format!("{cell}\t")));
        text.push('\n');
    }
    let mut writer = TabWriter::new(Vec::new());
    writer.write_all(text.as_bytes()).expect("a Vec takes every byte");
    let aligned = writer.into_inner().expect("a Vec takes every byte");
    String::from_utf8_lossy(&aligned).lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Standard output as a plain file. Unlike `io::stdout()` it does not flush at every line, and it
/// can say whether it is a regular file or a pipe.
#[cfg(any(unix, windows))]
pub fn stdout_file() -> io::Result<std::fs::File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    Ok(handle?.into())
}

/// Prints a result and a line end. Unlike `println!` it does not panic if that fails. A closed pipe
/// is no error here, so the command goes on to its real exit status.
pub fn print(result: impl Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

#[test]
fn columns_are_as_wide_as_they_look() {
    let rows = [["name", "", "n"], ["河内", "ok", ""], ["Zoe\u{308}", "", "3"]];
    assert_eq!(table(rows), "name      n\n河内  ok\nZoe\u{308}       3");
}
