//! `cargo xtask`: the commands that work on the checkout.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use hanoi_core::Disks;
use xtask::compare;

/// Works on the Tower of Hanoi checkout
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every technique in every language, and show that they agree
    Compare(compare::Args),
    /// How `compare` runs a Rust crate
    #[command(hide = true)]
    RunCrate { technique: String, disks: Disks },
}

fn main() -> ExitCode {
    let passed = match Task::parse() {
        Task::Compare(args) => compare::run(&args),
        Task::RunCrate { technique, disks } => compare::run_crate(&technique, disks).map(|()| true),
    };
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
