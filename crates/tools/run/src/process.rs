//! Runs a program that may crash, hang, fill the memory or print without end.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use crate::disk::{Disk, FILE_MEGABYTES};
use crate::group::Spawn;
use crate::interrupt::{lock, register};
use crate::tree::Tree;
use hanoi_ending::{Ending, Run};

/// Measuring all processes is slow, so it is not done at every look.
const MEASURE_EVERY: Duration = Duration::from_millis(50);

/// If more time passes between two looks, we were paused. That is not the program's time.
const LONGEST_STEP: Duration = Duration::from_millis(200);

/// However busy the machine is, a run ends after this many times its limit.
const PATIENCE: u32 = 20;

/// A program that is asleep at so many measurements in a row is taken to wait for input.
const ASLEEP_FOR: u32 = 5;

/// A compiler starts a few processes, and homework seldom starts any.
const MOST_PROCESSES: usize = 200;

/// The standard input of a run.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// This text, and then the end of the input.
    Closed(&'a str),
    /// This text, as if typed in a terminal. The run ends when the program waits.
    Open(&'a str),
}

/// How much a program may do before it is stopped.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time in which it runs or sleeps. On Linux, waiting for a free processor does not count.
    pub time: Duration,
    /// On standard output, and again on standard error.
    pub bytes: usize,
    /// The memory in use, of all its processes together.
    pub megabytes: u64,
}

impl Limits {
    /// For a compiler.
    pub const BUILD: Limits =
        Limits { time: Duration::from_secs(120), bytes: 16 << 20, megabytes: 4096 };
    /// For a program with little to print.
    pub const RUN: Limits =
        Limits { time: Duration::from_secs(10), bytes: 1 << 20, megabytes: 1024 };
}

/// Starts a command that has these three streams. No process of it can leave this process group.
pub type Confine<'a> = &'a dyn Fn(Command, &[File; 3], u32) -> io::Result<Child>;

/// Where a program may write, and what keeps it there.
#[derive(Default)]
pub struct Place<'a> {
    /// What it writes here is limited.
    pub writable: &'a [PathBuf],
    /// `None` if it has all the user's rights.
    pub confine: Option<Confine<'a>>,
}

/// Runs a command with this standard input. None of its processes is left afterwards.
pub fn run(command: Command, input: Input, limits: Limits) -> io::Result<Run> {
    run_in(command, Place::default(), input, limits)
}

/// The same, in a place.
pub fn run_in(mut command: Command, place: Place, input: Input, limits: Limits) -> io::Result<Run> {
    // Unlike pipes, files never make the program or this thread wait.
    let streams = [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    let [mut stdin, stdout, stderr] = streams.each_ref();
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let keyboard = match input {
        Input::Closed(text) => {
            stdin.write_all(text.as_bytes())?;
            stdin.rewind()?;
            command.stdin(stdin.try_clone()?);
            None
        }
        Input::Open(text) => {
            let ((reader, writer), text) = (io::pipe()?, text.to_owned());
            let mut typist = writer.try_clone()?;
            thread::spawn(move || typist.write_all(text.as_bytes()));
            command.stdin(reader);
            Some(writer)
        }
    };
    let ending = watch(command, place, &streams, keyboard.is_some(), limits)?;
    let read = |mut file: &File| {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(limits.bytes as u64).read_to_end(&mut bytes)?;
        io::Result::Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
    };
    Ok(Run { stdout: read(stdout)?, stderr: read(stderr)?, ending })
}

fn watch(
    command: Command,
    place: Place,
    streams: &[File; 3],
    may_wait: bool,
    limits: Limits,
) -> io::Result<Ending> {
    let disk = Disk::new(place.writable);
    let confine =
        place.confine.map(|confine| move |command, group| confine(command, streams, group));
    let tree = register(|| Tree::spawn(command, confine.as_ref().map(|spawn| spawn as Spawn)))?;
    #[cfg(target_os = "linux")]
    if !place.writable.is_empty() {
        set_system_limits(lock(&tree).group.first.id(), limits);
    }
    let (mut elapsed, mut last_look) = (Duration::ZERO, Instant::now());
    let (mut next_measurement, mut next_count, mut asleep_for) = (MEASURE_EVERY, MEASURE_EVERY, 0);
    loop {
        thread::sleep((elapsed / 10).clamp(Duration::from_micros(300), Duration::from_millis(5)));
        let mut tree = lock(&tree);
        elapsed += std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_STEP);
        let status = tree.status()?;
        disk.check_room()?;
        if streams[1].metadata()?.len().max(streams[2].metadata()?.len()) > limits.bytes as u64 {
            return Ok(Ending::TooMuchOutput(limits.bytes));
        }
        if status.map_or(elapsed >= next_count, |status| !status.success()) {
            if disk.is_over_the_limit() {
                return Ok(Ending::TooMuchWritten(FILE_MEGABYTES));
            }
            // A command's own folder may be large, so counting gets only a tenth of the time.
            next_count = elapsed + MEASURE_EVERY.max(10 * last_look.elapsed());
        }
        if let Some(status) = status {
            return Ok(status.into());
        }
        if elapsed >= next_measurement {
            let usage = tree.measure(elapsed);
            if usage.processes > MOST_PROCESSES {
                return Ok(Ending::TooManyProcesses(MOST_PROCESSES));
            }
            if usage.memory > limits.megabytes.saturating_mul(1_000_000) {
                return Ok(Ending::TooMuchMemory(limits.megabytes));
            }
            asleep_for = if usage.is_asleep { asleep_for + 1 } else { 0 };
            if may_wait && asleep_for >= ASLEEP_FOR {
                return Ok(Ending::Waiting);
            }
            if usage.time.min(elapsed) > limits.time || elapsed > limits.time * PATIENCE {
                return Ok(Ending::TimedOut(limits.time));
            }
            next_measurement = elapsed + last_look.elapsed().min(LONGEST_STEP) + MEASURE_EVERY;
        }
    }
}

/// These are a little above our own limits. They hold between two looks, and while we cannot look.
#[cfg(target_os = "linux")]
fn set_system_limits(process: u32, limits: Limits) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    /// Linux counts all the processes and threads of the user, so this must leave room for the other runs.
    const MOST_NEW_TASKS: u64 = 4000;

    let one_file = (FILE_MEGABYTES * 1_000_000).max(limits.bytes as u64) + 1;
    let seconds = (limits.time * PATIENCE).as_secs();
    let tasks = tasks_of_the_system().map(|now| (Resource::Nproc, now + MOST_NEW_TASKS));
    let others = [(Resource::Fsize, one_file), (Resource::Cpu, seconds), (Resource::Core, 0)];
    for (resource, most) in others.into_iter().chain(tasks) {
        let limit = Rlimit { current: Some(most), maximum: Some(most) };
        // It fails if the program has ended already, or if the user's own limit is lower.
        let _ = prlimit(Pid::from_raw(process.cast_signed()), resource, limit);
    }
}

/// The number of processes and threads. The file reads like "0.20 0.18 0.12 1/80 11206".
#[cfg(target_os = "linux")]
fn tasks_of_the_system() -> Option<u64> {
    let load = std::fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}
