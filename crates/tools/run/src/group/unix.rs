//! A process group, with a guard that ends it even if we are killed.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{Pid, getpgid};
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession};

use super::Spawn;

/// It is told the group, and then waits for the end of its input. That comes when we end.
const GUARD: &str = "trap '' HUP; read -r group && { read -r _; kill -s KILL -- -$group; }";

pub struct Group {
    pub first: Box<dyn ChildWrapper>,
    id: Pid,
    guard: Guard,
}

struct Guard(Child);

impl Group {
    pub fn spawn(mut command: Command, confine: Option<Spawn>) -> io::Result<Group> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARD]).env_clear().current_dir("/").process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut guard = Guard(shell.spawn()?);
        let Some(confine) = confine else {
            // With a session of its own, it has no terminal.
            let first = CommandWrap::from(command).wrap(ProcessSession).spawn()?;
            let id = pid(first.id());
            guard.watch(id)?;
            return Ok(Group { first, id, guard });
        };
        // A confined process cannot start a group or a session, so it joins the group of the guard.
        let id = pid(guard.0.id());
        guard.watch(id)?;
        command.process_group(id.as_raw());
        let first = Box::new(confine(command, guard.0.id())?);
        Ok(Group { first, id, guard })
    }

    pub fn contains(&self, process: u32) -> bool {
        getpgid(Some(pid(process))) == Ok(self.id)
    }

    pub fn pause(&self) {
        self.send(Signal::SIGSTOP);
        let _ = kill(pid(self.guard.0.id()), Signal::SIGCONT);
    }

    pub fn resume(&self) {
        self.send(Signal::SIGCONT);
    }

    pub fn kill(&mut self) {
        self.send(Signal::SIGKILL);
    }

    fn send(&self, signal: Signal) {
        // It fails if all the processes have ended already.
        let _ = killpg(self.id, signal);
    }
}

fn pid(process: u32) -> Pid {
    Pid::from_raw(process.cast_signed())
}

impl Guard {
    fn watch(&mut self, group: Pid) -> io::Result<()> {
        writeln!(self.0.stdin.as_mut().expect("it has a pipe"), "{group}")
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
