//! Bytes into numbered lines.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Stop;

const MAX_LINE: usize = 64 << 20;

/// Calls `visit` with each line that is not blank, and its number.
pub fn for_each_line(
    input: impl Read,
    mut visit: impl FnMut(u64, &str) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // UTF-8 unless a byte-order mark says otherwise. A stray byte becomes U+FFFD.
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text = decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input);
    let mut text = BufReader::with_capacity(64 << 10, text);
    let mut bytes = Vec::new();
    let mut number = 0;
    loop {
        bytes.clear();
        let read = text.by_ref().take(MAX_LINE as u64 + 2).read_until(b'\n', &mut bytes);
        if read.map_err(|error| Stop::Unreadable(format!("cannot read it: {error}")))? == 0 {
            return Ok(());
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > MAX_LINE {
            return Err(Stop::Unreadable(format!(
                "line {} is longer than the limit of 64 MiB",
                number + 1
            )));
        }
        // A carriage return alone ends a line too.
        for line in String::from_utf8_lossy(line).trim_end_matches('\r').split('\r') {
            number += 1;
            if !line.trim().is_empty() {
                visit(number, line)?;
            }
        }
    }
}
