//! A running program together with every process that it starts.

use std::collections::HashMap;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, Signal, System};

use crate::group::{Group, Spawn};

/// A process's id and the second in which it started. A later process may get the same id.
type Identity = (Pid, u64);

/// All its processes end when this is dropped.
pub struct Tree {
    pub group: Group,
    system: System,
    /// The processes seen so far, with the processor time of each.
    members: HashMap<Identity, Duration>,
    /// How long none of them has been ready to run.
    idle: Duration,
    measured_at: Duration,
}

/// What a tree has used.
pub struct Usage {
    /// Running or sleeping, but not waiting for a free processor.
    pub time: Duration,
    pub memory: u64,
    pub processes: usize,
    /// Whether it has done nothing since it was last measured.
    pub is_asleep: bool,
}

impl Tree {
    pub fn spawn(command: Command, confine: Option<Spawn>) -> io::Result<Tree> {
        let (system, members, idle, measured_at) = Default::default();
        Ok(Tree { group: Group::spawn(command, confine)?, system, members, idle, measured_at })
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        // On Windows, the wrapper would also wait for helpers, such as one that the linker leaves.
        self.group.first.inner_mut().try_wait()
    }

    /// `elapsed` is the time since the start.
    pub fn measure(&mut self, elapsed: Duration) -> Usage {
        self.find_members();
        let alive = self.members.keys().filter_map(|&identity| find(&self.system, identity));
        let alive: Vec<Pid> = alive.map(Process::pid).collect();
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu().with_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&alive), true, wanted);
        let (mut memory, mut has_run, mut threads) = (0, false, Vec::new());
        for (&identity, time) in &mut self.members {
            let Some(process) = find(&self.system, identity) else { continue };
            // The figures of a process include those of its threads, but its status does not.
            memory += process.memory();
            let now = Duration::from_millis(process.accumulated_cpu_time());
            has_run |= std::mem::replace(time, now) != now;
            threads.extend(process.tasks().into_iter().flatten());
        }
        self.refresh_status(ProcessesToUpdate::Some(&threads));
        let mut all = alive.iter().chain(&threads).filter_map(|&pid| self.system.process(pid));
        // Other systems may call a sleeping process ready, so there all the time counts.
        let is_ready = cfg!(target_os = "linux")
            && all.any(|it| {
                matches!(it.status(), ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep)
            });
        let last = std::mem::replace(&mut self.measured_at, elapsed);
        if !is_ready {
            self.idle += elapsed - last;
        }
        let time = self.idle + self.members.values().sum::<Duration>();
        Usage { time, memory, processes: alive.len(), is_asleep: !is_ready && !has_run }
    }

    /// Reads as little as it can, because a computer may have thousands of processes and threads.
    fn refresh_status(&mut self, which: ProcessesToUpdate) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(which, true, wanted);
    }

    fn find_members(&mut self) {
        self.refresh_status(ProcessesToUpdate::All);
        let first = Pid::from_u32(self.group.first.id());
        let is_new_member = |members: &HashMap<_, _>, process: &Process| {
            // On Windows, a process keeps the id of a parent that has ended. So a parent must be
            // alive, and no younger than its child.
            let parent = process.parent().and_then(|pid| self.system.process(pid));
            let has_parent_here = parent.is_some_and(|parent| {
                members.contains_key(&identity(parent))
                    && parent.start_time() <= process.start_time()
            });
            // On Windows, a session is a user's login.
            let is_in_the_session = cfg!(unix) && process.session_id() == Some(first);
            !members.contains_key(&identity(process))
                && (self.group.contains(process.pid().as_u32())
                    || has_parent_here
                    || is_in_the_session)
        };
        loop {
            let new =
                self.system.processes().values().filter(|it| is_new_member(&self.members, it));
            let new: Vec<Identity> = new.map(identity).collect();
            if new.is_empty() {
                return;
            }
            self.members.extend(new.into_iter().map(|identity| (identity, Duration::ZERO)));
        }
    }

    pub fn kill(&mut self) {
        self.group.kill();
        // On Unix, that misses a process that has left the group. No process leaves a Windows job, so
        // there nothing is ever stopped by its id.
        let members = self.members.keys().filter(|_| cfg!(unix));
        let others = (members.filter_map(|&identity| find(&self.system, identity)))
            .filter(|it| it.pid().as_u32() != self.group.first.id());
        // All are paused first, or a parent would go on to its next command when its child ends.
        for signal in [Signal::Stop, Signal::Kill] {
            others.clone().for_each(|process| _ = process.kill_with(signal));
        }
    }
}

fn identity(process: &Process) -> Identity {
    (process.pid(), process.start_time())
}

fn find(system: &System, (pid, start): Identity) -> Option<&Process> {
    system.process(pid).filter(|process| process.start_time() == start)
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
        let _ = self.group.first.inner_mut().wait();
    }
}
