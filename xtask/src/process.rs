//! Runs a program that may crash, hang or print without end.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use crate::toolchain::ENVIRONMENT;

/// How much a program may do before it is stopped.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// From its start to its end.
    pub time: Duration,
    /// On standard output, and again on standard error.
    pub bytes: usize,
}

impl Limits {
    /// For a compiler.
    pub const BUILD: Limits = Limits { time: Duration::from_secs(120), bytes: 1 << 20 };
    /// For a program with little to print.
    pub const RUN: Limits = Limits { time: Duration::from_secs(10), bytes: 1 << 20 };
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// It was stopped after this long.
    TooSlow(Duration),
    /// It was stopped after this many bytes.
    TooMuchOutput(usize),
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
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Its output, or else what went wrong, worded to follow "it".
    pub fn into_output(self) -> Result<String, String> {
        match self.ending {
            _ if self.succeeded() => Ok(self.stdout),
            Ending::Exited(status) => Err(format!("crashed ({status}){}", quote(&self.stderr))),
            Ending::TooSlow(time) => Err(format!("did not end within {} s", time.as_secs())),
            Ending::TooMuchOutput(bytes) => Err(format!("printed more than {bytes} bytes")),
        }
    }
}

/// Runs a command with no input, and stops it if it passes a limit.
pub fn run(command: &mut Command, limits: Limits) -> io::Result<Run> {
    command.envs(ENVIRONMENT).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let started = Instant::now();
    let time_left = || limits.time.saturating_sub(started.elapsed());

    // One thread for each pipe, or the program could block on the one that is not being read.
    let (sender, receiver) = mpsc::channel();
    let pipes: [Box<dyn Read + Send>; 2] = [
        Box::new(child.stdout.take().expect("it is piped")),
        Box::new(child.stderr.take().expect("it is piped")),
    ];
    for (index, pipe) in pipes.into_iter().enumerate() {
        let sender = sender.clone();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let read = pipe.take(limits.bytes as u64 + 1).read_to_end(&mut bytes);
            // After a timeout nobody is listening.
            let _ = sender.send((index, read.map(|_| bytes)));
        });
    }

    let mut texts = [String::new(), String::new()];
    let mut open_pipes = texts.len();
    let ending = loop {
        if open_pipes == 0 {
            break child
                .wait_timeout(time_left())?
                .map_or(Ending::TooSlow(limits.time), Ending::Exited);
        }
        let Ok((index, bytes)) = receiver.recv_timeout(time_left()) else {
            break Ending::TooSlow(limits.time);
        };
        let bytes = bytes?;
        texts[index] = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        if bytes.len() > limits.bytes {
            break Ending::TooMuchOutput(limits.bytes);
        }
        open_pipes -= 1;
    };
    child.kill()?;
    child.wait()?;
    let [stdout, stderr] = texts;
    Ok(Run { stdout, stderr, ending })
}

/// The start of a program's message, on indented lines of its own and safe for a terminal.
pub fn quote(message: &str) -> String {
    let escape = |c: char| match c {
        '\t' => "    ".to_owned(),
        c if c.is_control() => c.escape_debug().to_string(),
        c => c.to_string(),
    };
    let lines = message.lines().filter(|line| !line.trim().is_empty()).take(20);
    lines
        .map(|line| format!("\n    {}", line.chars().take(300).map(escape).collect::<String>()))
        .collect()
}
