//! Which tests this machine can run.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::process::Command;

use hanoi_run::Toolchain;

/// Says that something is not tested, past the test runner's capture of output. Fails instead if
/// `HANOI_REQUIRE_ALL` is set, as it is in CI.
pub fn skip(what: &str, why: &str) {
    assert!(std::env::var_os("HANOI_REQUIRE_ALL").is_none(), "cannot test {what}: {why}");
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

/// Whether gcc can use `-fsanitize=undefined`.
pub fn has_sanitizer(what: &str) -> bool {
    xtask::generate::overflow::why_no_sanitizer().inspect(|why| skip(what, why)).is_none()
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
