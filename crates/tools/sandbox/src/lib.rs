//! Runs other people's programs, each with a home folder of its own.
//!
//! This crate serves the `hanoi` command and the project's tools. Its Rust API may change with them.
#![doc(hidden)]

#[cfg(target_os = "linux")]
mod calls;
#[cfg_attr(target_os = "linux", path = "confinement/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "confinement/unsupported.rs")]
mod confinement;
mod home;
mod readable;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use hanoi_run::{Confine, Input, Limits, Place, Program, Run, Toolchain};
use tempfile::TempDir;

use confinement::Confinement;
use readable::Readable;

/// Programs throw their output away here.
const WRITABLE_DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// It stops accidents and casual snooping. docs/grade.md says what it does not stop.
pub struct Sandbox {
    scratch: PathBuf,
    /// `None` if programs are not confined.
    readable: Option<Readable>,
    landlock_version: i32,
}

/// What one run may use, besides the system, its toolchain and its own home folder.
#[derive(Clone, Copy, Default)]
pub struct Folders<'a> {
    /// It may read and run what is in these.
    pub read: &'a [&'a Path],
    /// It may also change what is in these.
    pub write: &'a [&'a Path],
}

impl Sandbox {
    /// The version of Landlock that has all that we use.
    pub const NEWEST_LANDLOCK: i32 = 6;

    /// No program can read the `private` paths. An error says why this computer cannot confine one.
    pub fn new(scratch: &Path, private: &[PathBuf], landlock_version: i32) -> io::Result<Sandbox> {
        Confinement::new(landlock_version, &[], &[], &[])?.try_out()?;
        let readable = Some(Readable::new(&[private, &[scratch.to_owned()]].concat()));
        Ok(Sandbox { scratch: scratch.to_owned(), readable, landlock_version })
    }

    /// Programs run with all the user's rights.
    pub fn unconfined(scratch: &Path) -> Sandbox {
        Sandbox { scratch: scratch.to_owned(), readable: None, landlock_version: 0 }
    }

    /// False if programs run with all the user's rights.
    pub fn is_confined(&self) -> bool {
        self.readable.is_some()
    }

    /// A temporary folder that no program can read, until it is given to one.
    pub fn new_folder(&self) -> io::Result<TempDir> {
        TempDir::new_in(&self.scratch)
    }

    /// Runs a compiler or a program.
    pub fn run(
        &self,
        program: &Program,
        folders: Folders,
        input: Input,
        limits: Limits,
    ) -> io::Result<Run> {
        let home = self.new_folder()?;
        let (name, mut program) = (&program.argv[0], program.clone());
        let toolchain = Toolchain::providing(name);
        if let Some(toolchain) = toolchain {
            home::prepare(home.path(), toolchain, &mut program)?;
        }
        // A version manager's stand-in looks for its settings in the real home folder.
        let installation = toolchain.and_then(Toolchain::installation);
        if let Some(executable) =
            installation.and_then(|installation| installation.executable(name))
        {
            program.argv[0] = executable;
        }
        let mut command = program.command();
        command.envs(home::variables(home.path(), input));

        let writable: Vec<PathBuf> =
            folders.write.iter().chain([&home.path()]).map(PathBuf::from).collect();
        let confine = self.readable.as_ref().map(|readable| {
            let mut read = readable.with(&program.argv[0], installation.map(|it| &*it.folder));
            read.extend(folders.read.iter().map(PathBuf::from));
            let write = [&writable[..], &WRITABLE_DEVICES.map(PathBuf::from)].concat();
            move |command, streams: &[File; 3], group| {
                Confinement::new(self.landlock_version, &read, &write, streams)?
                    .spawn(command, group)
            }
        });
        let confine = confine.as_ref().map(|confine| confine as Confine);
        hanoi_run::run_in(command, Place { writable: &writable, confine }, input, limits)
    }
}
