//! The environment of every compiler and program. It leaves out the user's tokens and options.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

use crate::table::Variable::{Home, Installation, Kept, Set, Unbuffered};
use crate::table::{TOOLCHAINS, Variable};

#[rustfmt::skip]
const OF_THE_SYSTEM: &[(&str, Variable)] = &[
    // Messages are in English, and text is UTF-8.
    ("LC_ALL", Set("C.UTF-8")),
    ("PATH", Kept), ("HOME", Home), ("TMPDIR", Home), ("LD_LIBRARY_PATH", Installation),
    // macOS
    ("DEVELOPER_DIR", Kept), ("SDKROOT", Kept),
    // Windows
    ("SystemRoot", Kept), ("PATHEXT", Kept), ("ProgramData", Kept), ("ProgramFiles", Kept),
    ("ProgramFiles(x86)", Kept), ("LIB", Kept), ("INCLUDE", Kept),
    ("USERPROFILE", Home), ("APPDATA", Home), ("LOCALAPPDATA", Home), ("TEMP", Home), ("TMP", Home),
];

/// All the variables that a command can have.
pub fn variables() -> impl Iterator<Item = (&'static str, Variable)> {
    TOOLCHAINS.iter().flat_map(|toolchain| toolchain.variables).chain(OF_THE_SYSTEM).copied()
}

/// A command with only those variables.
pub fn command(executable: impl AsRef<OsStr>) -> Command {
    let with_value = |(name, variable)| match variable {
        Set(value) => Some((name, value.into())),
        Unbuffered => None,
        _ => Some((name, env::var_os(name)?)),
    };
    let mut command = Command::new(executable);
    command.env_clear().envs(variables().filter_map(with_value));
    command
}
