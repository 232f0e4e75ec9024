//! The ways a command can fail, and the exit status of each.

use std::io::{self, Write};
use std::process::ExitCode;

pub enum Failure {
    /// What was asked cannot be done, for this reason.
    Usage(String),
    /// The result could not be written.
    Write(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Write(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            // The reader has all that it wants, as in `hanoi solve 64 | head`.
            Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Write(error) => (format!("cannot write the output: {error}"), 1),
            Failure::Usage(message) => (message, 2),
        };
        // Standard error may be on the same full disk, and `eprintln!` would panic.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    }
}
