//! A learner's text, made safe to print.

use hanoi_terminal::printable;

/// The start of a line, fit to be quoted.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(100) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// The text as one argument of a shell command.
pub fn argument(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || c == ',' || c == '_');
    if is_plain { text.to_owned() } else { format!("'{}'", printable(text).replace('\'', r"'\''")) }
}
