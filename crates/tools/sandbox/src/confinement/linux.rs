//! Confines a program: Landlock keeps it to some files, and seccomp refuses a few system calls.
//!
//! Both hold for one thread and for all that it starts. So a new thread confines itself, starts the
//! program, and ends.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use crate::calls;

pub struct Confinement {
    rules: RulesetCreated,
    version: ABI,
}

impl Confinement {
    /// It uses as much of this version of Landlock as the kernel has. The program may open its own
    /// streams again, as in `/dev/stdin`.
    pub fn new(
        version: i32,
        read: &[PathBuf],
        write: &[PathBuf],
        streams: &[File],
    ) -> io::Result<Confinement> {
        let version = ABI::from(version);
        let rules = || -> Result<_, RulesetError> {
            let mut rules = Ruleset::default().handle_access(AccessFs::from_all(version))?;
            if version >= ABI::V6 {
                rules = rules.scope(Scope::Signal)?;
            }
            let stream =
                |file| Ok::<_, RulesetError>(PathBeneath::new(file, AccessFs::from_file(version)));
            (rules.create()?)
                .add_rules(streams.iter().map(stream))?
                .add_rules(path_beneath_rules(read, AccessFs::from_read(version)))?
                .add_rules(path_beneath_rules(write, AccessFs::from_all(version)))
        };
        Ok(Confinement { rules: rules().map_err(io::Error::other)?, version })
    }

    /// An error says why this computer cannot confine a program.
    pub fn try_out(self) -> io::Result<()> {
        self.inside(0, || Ok(()))
    }

    /// No process of the command can leave this process group.
    pub fn spawn(self, mut command: Command, group: u32) -> io::Result<Child> {
        self.inside(group, move || command.spawn())
    }

    fn inside<T: Send>(
        self,
        group: u32,
        work: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        thread::scope(|scope| {
            let confined = thread::Builder::new()
                .spawn_scoped(scope, || self.enter(group).and_then(|()| work()));
            confined?.join().expect("starting a program does not panic")
        })
    }

    fn enter(self, group: u32) -> io::Result<()> {
        let version = match self.rules.restrict_self().map_err(io::Error::other)?.landlock {
            LandlockStatus::Available { effective_abi, .. } => effective_abi.min(self.version),
            LandlockStatus::NotEnabled => {
                return Err(io::Error::other("Landlock is turned off in this Linux kernel"));
            }
            LandlockStatus::NotImplemented => {
                return Err(io::Error::other(
                    "Landlock is missing: Linux is older than 5.13, or a container hides it",
                ));
            }
        };
        // Root keeps only its access to other users' files, which Landlock still limits.
        let mut rights = capabilities(None)?;
        for set in [&mut rights.effective, &mut rights.permitted, &mut rights.inheritable] {
            *set &= CapabilitySet::DAC_OVERRIDE;
        }
        set_capabilities(None, rights)?;
        calls::filter(version, group)
            .map_err(|why| io::Error::other(format!("seccomp does not work: {why}")))
    }
}
