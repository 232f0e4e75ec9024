//! `cargo xtask`: the commands that work on the checkout.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use hanoi_core::Disks;
use xtask::{cargo, compare, show};

/// Works on the Tower of Hanoi checkout
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every technique in every language, and show that they agree
    Compare(compare::Args),
    /// Print one listing in two languages, side by side
    Show(show::Args),
    /// List the exercises, or run your edit of one
    #[command(disable_help_flag = true)]
    Exercise {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Build the tutorial into target/book
    Book {
        /// Then open it in a browser
        #[arg(long)]
        open: bool,
    },
    /// Measure the speed of `hanoi` and of each technique
    Bench {
        /// Also write the figures to docs/generated
        #[arg(long)]
        save: bool,
    },
    /// Rewrite the code, the tables and the pictures that the pages show
    Generate,
    /// How `compare` runs a Rust crate
    #[command(hide = true)]
    RunCrate { technique: String, disks: Disks },
}

fn main() -> ExitCode {
    xtask::main(|| run(Task::parse()))
}

fn run(task: Task) -> anyhow::Result<bool> {
    match task {
        Task::Compare(args) => compare::run(&args),
        Task::Show(args) => show::run(&args).map(|()| true),
        Task::Exercise { arguments } => cargo::hand_over("xtask-exercise", "dev", arguments),
        Task::Book { open } => cargo::hand_over("xtask-book", "dev", open.then_some("--open")),
        Task::Bench { save } => {
            cargo::hand_over("xtask-bench", "release", save.then_some("--save"))
        }
        Task::Generate => cargo::hand_over("xtask-generate", "dev", None::<&str>),
        Task::RunCrate { technique, disks } => compare::run_crate(&technique, disks).map(|()| true),
    }
}
