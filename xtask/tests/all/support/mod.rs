//! What the tests of xtask share. The tests of the other packages here use these files too.

pub mod checkout;
pub mod folder;
pub mod programs;
pub mod skip;

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

pub use checkout::{Checkout, Outcome};

/// xtask, at work on the real checkout.
pub fn xtask(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(arguments.split_whitespace());
    command
}

/// The `hanoi` command, in a folder of submissions.
pub fn hanoi(class: &Checkout, arguments: &[&str]) -> Command {
    static HANOI: LazyLock<PathBuf> = LazyLock::new(|| xtask::cargo::build_hanoi("dev").unwrap());
    let mut command = Command::new(&*HANOI);
    command.args(arguments).current_dir(class.path());
    command
}

impl Checkout {
    /// xtask, at work on this checkout.
    pub fn xtask(&self, arguments: &str) -> Command {
        self.around(xtask(arguments))
    }
}
