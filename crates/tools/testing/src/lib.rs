//! What the tests of several crates share.
#![allow(missing_docs, reason = "only tests use it")]

mod commands;
mod folder;
pub mod skip;
pub mod solvers;

pub use commands::folder_with;
pub use folder::{Folder, Outcome, root};
