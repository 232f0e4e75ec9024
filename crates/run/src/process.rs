//! Runs a program that may crash, hang, fill the memory or print without end.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use crate::interrupt::{RUNNING, is_interrupted};
use crate::tree::Tree;

/// Measuring all processes is slow, so it is not done at every look.
const MEASURE_EVERY: Duration = Duration::from_millis(50);

/// However busy the machine is, a run ends after this many times its limit.
const PATIENCE: u32 = 20;

/// A program that is asleep at so many measurements in a row is taken to wait for input.
const ASLEEP_FOR: u32 = 5;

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

/// How a run ended. `Display` words it to follow "the program".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// The system ended it, because it used memory that is not its own.
    BadMemoryAccess,
    /// Another signal ended it.
    Signal(i32),
    /// It was stopped while it was waiting, with its input open.
    Waiting,
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped after this many bytes.
    TooMuchOutput(usize),
    /// It was stopped at this many megabytes.
    TooMuchMemory(u64),
}

impl From<ExitStatus> for Ending {
    #[cfg(unix)]
    fn from(status: ExitStatus) -> Ending {
        const SIGSEGV: i32 = 11;
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(SIGSEGV) => Ending::BadMemoryAccess,
            Some(signal) => Ending::Signal(signal),
            None => Ending::Exited(status.code().unwrap_or(1)),
        }
    }

    #[cfg(windows)]
    fn from(status: ExitStatus) -> Ending {
        const ACCESS_VIOLATION: u32 = 0xC000_0005;
        const STACK_OVERFLOW: u32 = 0xC000_00FD;
        match status.code().unwrap_or(1) {
            code if matches!(code as u32, ACCESS_VIOLATION | STACK_OVERFLOW) => {
                Ending::BadMemoryAccess
            }
            code => Ending::Exited(code),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Exited(0) => write!(f, "ended normally"),
            Ending::Exited(status) => write!(f, "crashed (exit status: {status})"),
            Ending::BadMemoryAccess => write!(f, "crashed (segmentation fault)"),
            Ending::Signal(signal) => write!(f, "crashed (signal {signal})"),
            Ending::Waiting => write!(f, "waits for more input"),
            Ending::TimedOut(time) => write!(f, "did not end within {} s", time.as_secs_f64()),
            Ending::TooMuchOutput(bytes) => write!(f, "printed more than {bytes} bytes"),
            Ending::TooMuchMemory(megabytes) => {
                write!(f, "used more than {megabytes} MB of memory")
            }
        }
    }
}

/// What a program did. Line ends are `\n` on every system.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
    /// How it ended.
    pub ending: Ending,
}

impl Run {
    /// Whether it ended by itself with status 0.
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

/// Runs a command with this standard input. None of its processes is left afterwards.
pub fn run(mut command: Command, input: Input, limits: Limits) -> io::Result<Run> {
    // Unlike pipes, files never make the program or this thread wait.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let keyboard = match input {
        Input::Closed(text) => {
            let mut file = tempfile::tempfile()?;
            file.write_all(text.as_bytes())?;
            file.rewind()?;
            command.stdin(file);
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
    let Some(ending) = watch(command, [&stdout, &stderr], keyboard.is_some(), limits)? else {
        // The handler of Ctrl-C is about to end this process.
        loop {
            thread::park();
        }
    };
    let read = |mut file: File| {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(limits.bytes as u64).read_to_end(&mut bytes)?;
        io::Result::Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
    };
    Ok(Run { stdout: read(stdout)?, stderr: read(stderr)?, ending })
}

/// `None` after Ctrl-C.
fn watch(
    command: Command,
    outputs: [&File; 2],
    may_wait: bool,
    limits: Limits,
) -> io::Result<Option<Ending>> {
    let _running = RUNNING.read();
    let mut tree = Tree::spawn(command)?;
    let started = Instant::now();
    let (mut next_measurement, mut asleep_for) = (MEASURE_EVERY, 0);
    while !is_interrupted() {
        let (status, elapsed) = (tree.status()?, started.elapsed());
        if outputs[0].metadata()?.len().max(outputs[1].metadata()?.len()) > limits.bytes as u64 {
            return Ok(Some(Ending::TooMuchOutput(limits.bytes)));
        }
        if let Some(status) = status {
            return Ok(Some(status.into()));
        }
        if elapsed >= next_measurement {
            let usage = tree.measure();
            if usage.memory > limits.megabytes.saturating_mul(1_000_000) {
                return Ok(Some(Ending::TooMuchMemory(limits.megabytes)));
            }
            asleep_for = if usage.is_asleep { asleep_for + 1 } else { 0 };
            if may_wait && asleep_for >= ASLEEP_FOR {
                return Ok(Some(Ending::Waiting));
            }
            if usage.time.min(elapsed) > limits.time || elapsed > limits.time * PATIENCE {
                return Ok(Some(Ending::TimedOut(limits.time)));
            }
            next_measurement = started.elapsed() + MEASURE_EVERY;
        }
        thread::sleep((elapsed / 10).clamp(Duration::from_micros(300), Duration::from_millis(5)));
    }
    Ok(None)
}
