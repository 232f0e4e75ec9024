//! Which tests this machine can run.

use std::io::Write;

use hanoi_run::Toolchain;
use hanoi_sandbox::Sandbox;

/// Says that something is not tested, past the test runner's capture of output. With `HANOI_REQUIRE_ALL` set, as it is in CI, it fails.
pub fn skip(what: &str, why: &str) {
    assert!(std::env::var_os("HANOI_REQUIRE_ALL").is_none(), "cannot test {what}: {why}");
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
