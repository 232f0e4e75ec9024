//! What the tests of xtask share.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use xtask::toolchain::Toolchain;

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

/// Whether `gcc` is GCC. On macOS it is Clang, which words its messages otherwise.
pub fn has_real_gcc(what: &str) -> bool {
    let version = Command::new("gcc").arg("--version").output();
    let real = version.is_ok_and(|v| String::from_utf8_lossy(&v.stdout).contains("Free Software"));
    if !real {
        skip(what, "it needs GCC itself");
    }
    real
}

/// How a command ended.
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.envs(xtask::toolchain::ENVIRONMENT).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let status = output.status.code().unwrap_or(-1);
        Outcome { status, stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn assert(&self, status: i32, phrases: &[&str]) {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
    }
}

/// xtask, at work on the real checkout.
pub fn xtask(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(arguments.split_whitespace());
    command
}

/// An empty checkout with a space in its path.
pub struct Checkout(TempDir);

impl Checkout {
    pub fn new() -> Checkout {
        Checkout(TempDir::with_prefix("a checkout ").unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Copies a file from the real checkout, and returns its text.
    pub fn copy(&self, file: &str) -> String {
        let text = fs::read_to_string(xtask::workspace::root().join(file)).unwrap();
        self.write(file, &text);
        text
    }

    /// xtask, at work on this checkout.
    pub fn xtask(&self, arguments: &str) -> Command {
        let mut command = xtask(arguments);
        command.env("CARGO_MANIFEST_DIR", self.path().join("xtask"));
        command
    }
}
