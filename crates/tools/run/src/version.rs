//! Asks a compiler or an interpreter for its version.

use std::fmt;
use std::path::Path;

use crate::environment;
use crate::process::{self, Input, Limits};

/// What an installed command says about itself.
#[derive(Debug)]
pub struct Version {
    /// `3.11.7` is `[3, 11, 7]`, so that it compares as later than `3.9`. It is never empty.
    pub(crate) numbers: Vec<u32>,
    /// The whole answer.
    pub(crate) answer: String,
}

impl Version {
    /// Runs `probe`. An error is worded to follow the name of the command.
    pub fn ask(probe: &[&str]) -> Result<Version, String> {
        let mut command = environment::command(probe[0]);
        command.args(&probe[1..]);
        let run =
            process::run(command, Input::Closed(""), Limits::BUILD).map_err(|_| "was not found")?;
        let answer = if run.stdout.is_empty() { &run.stderr } else { &run.stdout };
        let found = answer.split([' ', 'v', '"', '\n']).map(numbers).find(|it| !it.is_empty());
        let why = || {
            format!("does not tell its version: {}", run.stderr.lines().next().unwrap_or_default())
        };
        let numbers = found.filter(|_| run.succeeded()).ok_or_else(why)?;
        Ok(Version { numbers, answer: answer.clone() })
    }

    /// Its first number. For Java, `1.8` is 8.
    pub fn major(&self) -> u32 {
        if let [1, second, ..] = self.numbers[..] { second } else { self.numbers[0] }
    }

    pub(crate) fn is_before(&self, version: &str) -> bool {
        self.numbers < numbers(version)
    }

    /// The command's own path, if it gave that on its second line.
    pub(crate) fn path(&self) -> Option<&str> {
        self.answer.lines().nth(1).filter(|path| Path::new(path).is_file())
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.numbers.iter().map(u32::to_string).collect::<Vec<_>>().join("."))
    }
}

fn numbers(version: &str) -> Vec<u32> {
    version.split(|c: char| !c.is_ascii_digit()).map_while(|part| part.parse().ok()).collect()
}
