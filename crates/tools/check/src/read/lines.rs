//! Bytes into clean, numbered lines.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

use super::found::{Line, Stop};

/// A longer line comes in pieces, so that it needs no more memory than a short one.
const PIECE: usize = 32 << 10;
const MAX_LINE: usize = 64 << 20;
/// Text has a few kinds of control character, even if its disks are printed as characters. A program
/// or a picture has nearly all 32.
const MAX_CONTROLS: u32 = 20;
/// A field of JSON is short. The limit keeps many of them from joining into one long line.
const MAX_FIELDS: usize = 200;

pub struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    state: State,
    line: Line,
}

#[derive(Default)]
struct State {
    /// The bytes after `text`.
    bytes: Vec<u8>,
    /// Whole lines, or one piece of a long line. They have been used up to `at`.
    text: String,
    at: usize,
    needs_cleaning: bool,
    is_at_end: bool,
    after_return: bool,
    lines_ended: u64,
    line_length: usize,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Lines<'a> {
        // UTF-8 unless a byte-order mark says otherwise. A stray byte becomes U+FFFD.
        let mut decoder = DecodeReaderBytesBuilder::new();
        let text = decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input);
        Lines { input: Box::new(text), state: State::default(), line: Line::default() }
    }

    /// The next line that is not blank. The last piece of a long line may be blank.
    pub fn next(&mut self) -> Result<Option<&Line>, Stop> {
        let is_expected = std::mem::take(&mut self.line.goes_on);
        self.line.text.clear();
        while self.read_piece()? {
            let text = self.line.text.trim_end();
            if is_expected || !(text.is_empty() || ends_in_a_field(text)) {
                break;
            }
            if text.is_empty() {
                self.line.text.clear();
            }
        }
        Ok((is_expected || !self.line.text.is_empty()).then_some(&self.line))
    }

    /// Adds the text up to the next line end to `self.line`. False if there is no more.
    fn read_piece(&mut self) -> Result<bool, Stop> {
        if self.state.at == self.state.text.len() && !self.refill()? {
            return Ok(false);
        }
        let Lines { state, line, .. } = self;
        let rest = &state.text[state.at..];
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
        let piece = &rest[..end.unwrap_or(rest.len())];
        line.number = state.lines_ended + 1;
        line.goes_on = end.is_none() && !state.is_at_end;
        line.is_cut_off = end.is_none() && state.is_at_end;
        if state.line_length + piece.len() > MAX_LINE {
            return Err(Stop::LineTooLong(line.number));
        }
        match state.needs_cleaning {
            true => line.text.extend(clean(piece)),
            false => line.text.push_str(piece),
        }
        state.at += piece.len() + usize::from(end.is_some());
        state.line_length = if line.goes_on { state.line_length + piece.len() } else { 0 };
        state.lines_ended +=
            u64::from(end.is_some() && !(state.after_return && rest.starts_with('\n')));
        state.after_return = rest[piece.len()..].starts_with('\r');
        Ok(true)
    }

    /// Reads up to a line end or, in a long line, up to a gap. False if there is no more.
    fn refill(&mut self) -> Result<bool, Stop> {
        let State { bytes, text, is_at_end, .. } = &mut self.state;
        let end = loop {
            let mut buffer = [0; PIECE];
            let length = self.input.read(&mut buffer).map_err(Stop::Failed)?;
            bytes.extend_from_slice(&buffer[..length]);
            *is_at_end = length == 0;
            if let Some(at) = memchr::memrchr2(b'\n', b'\r', bytes) {
                break at + 1;
            } else if *is_at_end || bytes.len() >= PIECE {
                let gap = bytes.iter().rposition(|byte| b" ,;".contains(byte) && !*is_at_end);
                break gap.map_or(bytes.len(), |at| at + 1);
            }
        };
        if text.is_empty() && !is_text(bytes) {
            return Err(Stop::NotText);
        }
        *text = encoding_rs::UTF_8.decode_without_bom_handling(&bytes[..end]).0.into_owned();
        bytes.drain(..end);
        (self.state.needs_cleaning, self.state.at) = (!text.is_ascii() || text.contains('\x1b'), 0);
        Ok(end > 0)
    }
}

/// UTF-16 with no byte-order mark has a zero byte after each Latin letter.
fn is_text(start: &[u8]) -> bool {
    let controls = start.iter().filter(|&&it| it < 32).fold(0u32, |all, &it| all | 1 << it);
    let zeros = start.iter().filter(|&&it| it == 0).count();
    controls.count_ones() <= MAX_CONTROLS && (start.len() <= 4 || 3 * zeros <= start.len())
}

/// Removes colour codes, and turns full-width digits and their like into the usual ones.
fn clean(text: &str) -> impl Iterator<Item = char> {
    anstream::adapter::strip_str(text).flat_map(str::chars).nfkc()
}

/// Indented JSON has one value on each line, such as `"from": "A",`. Such a line goes on in the next.
fn ends_in_a_field(text: &str) -> bool {
    let Some(fields) = text.strip_suffix(',') else { return false };
    let is_plain = |c: char| c.is_alphanumeric() || " \t\"':,_".contains(c);
    let value = fields.rsplit([',', ':']).next().unwrap_or_default().trim();
    let is_one_value = !value.contains(' ') && fields.chars().all(is_plain);
    text.starts_with([' ', '\t']) && is_one_value && text.len() < MAX_FIELDS
}
