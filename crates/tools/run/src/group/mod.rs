//! All the processes of one run, in whatever way the system can keep them together.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Child, Command};

pub use system::Group;

/// Starts a command so that none of its processes can leave this group.
pub type Spawn<'a> = &'a dyn Fn(Command, u32) -> io::Result<Child>;
