//! A folder to break things in, and how a command ended there.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// The top folder of the real checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap().to_owned()
}

/// How a command ended.
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.env("RUST_BACKTRACE", "0").output().unwrap();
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

/// An empty folder with a space in its path.
pub struct Folder(TempDir);

impl Folder {
    #[expect(clippy::new_without_default, reason = "it makes a folder")]
    pub fn new() -> Folder {
        Folder(TempDir::with_prefix("a folder ").unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path().join(file)).unwrap()
    }

    /// Copies a file from the real checkout, and returns its text.
    pub fn copy(&self, file: &str) -> String {
        let text = fs::read_to_string(root().join(file)).unwrap();
        self.write(file, &text);
        text
    }

    /// Makes `command` a shell script in this folder. The script has the real `PATH`.
    #[cfg(unix)]
    pub fn fake(&self, command: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;

        let path = std::env::var("PATH").unwrap().replace('\'', r"'\''");
        self.write(command, &format!("#!/bin/sh\nPATH='{path}'\n{script}\n"));
        fs::set_permissions(self.path().join(command), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// One of the `cargo xtask` programs, with this folder as its checkout.
    pub fn around(&self, mut command: Command) -> Command {
        command.env("CARGO_MANIFEST_DIR", self.path().join("xtask"));
        command
    }
}
