//! The workspace's own tooling, behind `cargo xtask`. The commands are the public contract; this
//! library exists for their tests, and for the other packages in this folder.

pub mod cargo;
pub mod compare;
pub mod listing;
pub mod program;
pub mod show;
pub mod source;
pub mod workspace;

use std::io;
use std::process::ExitCode;

/// Runs a command that starts programs, which Ctrl-C must stop too.
pub fn main(command: impl FnOnce() -> anyhow::Result<bool>) -> ExitCode {
    exit_status(hanoi_run::stop_on_ctrl_c(|| ()).map_err(Into::into).and_then(|()| command()))
}

/// 0 if a command passed, 1 if it did not, and 2, with a message, if it could not be carried out.
pub fn exit_status(passed: anyhow::Result<bool>) -> ExitCode {
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => match error.downcast_ref().map(io::Error::kind) {
            Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
            _ => {
                eprintln!("error: {error:#}");
                ExitCode::from(2)
            }
        },
    }
}
