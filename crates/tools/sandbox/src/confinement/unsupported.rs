//! Only Linux can confine a program.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

pub enum Confinement {}

impl Confinement {
    pub fn new(
        _version: i32,
        _read: &[PathBuf],
        _write: &[PathBuf],
        _streams: &[File],
    ) -> io::Result<Confinement> {
        Err(io::Error::other("the sandbox works only on Linux"))
    }

    pub fn try_out(self) -> io::Result<()> {
        match self {}
    }

    pub fn spawn(self, _command: Command, _group: u32) -> io::Result<Child> {
        match self {}
    }
}
