//! Builds a program in any language of the toolchain table, and runs it under limits. It knows
//! nothing of the puzzle. The limits protect against mistakes, not attacks: this is no sandbox.
//!
//! This crate serves the `hanoi` command and the project's tools. Its Rust API may change with them.
#![doc(hidden)]

mod environment;
mod interrupt;
mod process;
mod program;
mod stamp;
mod toolchain;
mod tree;
mod version;

pub use environment::command;
pub use interrupt::stop_on_ctrl_c;
pub use process::{Ending, Input, Limits, Run, run};
pub use program::{Build, NotBuilt, Program};
pub use toolchain::{TOOLCHAINS, Toolchain};
pub use version::Version;
