//! What became of one program.

use jzon::{JsonValue, object};

/// In rising order of what a reader needs to know.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ok,
    Skipped,
    Failed,
}

pub struct Cell {
    pub technique: &'static str,
    pub language: &'static str,
    pub file: String,
    pub status: Status,
    pub reason: Option<String>,
}

impl Cell {
    /// The keys are in alphabetical order.
    pub fn json(&self) -> JsonValue {
        let mut cell = object! { file: self.file.as_str(), language: self.language };
        if let Some(reason) = &self.reason {
            cell["reason"] = reason.as_str().into();
        }
        cell["status"] = ["ok", "skipped", "failed"][self.status as usize].into();
        cell["technique"] = self.technique.into();
        cell
    }
}
