//! Which tests this machine can run.

use std::io::Write;

use hanoi_run::{TOOLCHAINS, Toolchain};
use hanoi_sandbox::Sandbox;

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

/// Whether there is a Unix shell, with its usual commands.
pub fn has_shell(what: &str) -> bool {
    if cfg!(windows) {
        skip(what, "it needs a Unix shell");
    }
    !cfg!(windows)
}

/// Whether this computer can confine a program.
pub fn has_sandbox(what: &str) -> bool {
    can_confine().inspect_err(|why| skip(what, &why.to_string())).is_ok()
}

pub fn can_confine() -> std::io::Result<()> {
    Sandbox::new(&std::env::temp_dir(), &[], Sandbox::NEWEST_LANDLOCK).map(drop)
}
