//! Which tests this machine can run.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::process::Command;

use hanoi_run::{TOOLCHAINS, Toolchain};

/// Whether `HANOI_REQUIRE_ALL` is set, as it is in CI. Otherwise the slowest tests take a sample.
pub fn runs_everything() -> bool {
    std::env::var_os("HANOI_REQUIRE_ALL").is_some()
}

/// In CI, all the programs. Otherwise those in Rust, and one in each other language.
pub fn sample<T>(programs: &[T], language: impl Fn(&T) -> &Toolchain) -> Vec<&T> {
    let mut sample = Vec::new();
    for (turn, toolchain) in TOOLCHAINS.iter().enumerate() {
        let own = programs.iter().filter(|program| language(program).id == toolchain.id);
        if runs_everything() || toolchain.id == "rust" {
            sample.extend(own);
        } else {
            sample.extend(own.cycle().nth(turn));
        }
    }
    sample
}

/// Says that something is not tested, past the test runner's capture of output. In CI it fails.
pub fn skip(what: &str, why: &str) {
    assert!(!runs_everything(), "cannot test {what}: {why}");
    std::io::stderr().write_all(format!("skipped {what}: {why}\n").as_bytes()).unwrap();
}

/// Whether the file's toolchain is installed. If not, says so.
pub fn can_run(file: &str) -> bool {
    Toolchain::of(file).unwrap().version().inspect_err(|why| skip(file, why)).is_ok()
}

/// Whether `g++` is GCC.
pub fn has_real_gcc(what: &str) -> bool {
    let real = xtask::program::is_real_gcc();
    if !real {
        skip(what, "it needs GCC itself");
    }
    real
}

/// Whether there is a Unix shell, with its usual commands.
pub fn has_shell(what: &str) -> bool {
    if cfg!(windows) {
        skip(what, "it needs a Unix shell");
    }
    !cfg!(windows)
}

/// Whether bubblewrap is installed, and allowed to confine a program.
pub fn has_bubblewrap(what: &str) -> bool {
    let trial = Command::new("bwrap")
        .args("--ro-bind / / --proc /proc --unshare-all true".split(' '))
        .output();
    let works = trial.is_ok_and(|trial| trial.status.success());
    if !works {
        skip(what, "it needs bubblewrap");
    }
    works
}
