//! The workspace's own tooling, behind `cargo xtask`. The commands are the public contract; this
//! library exists for their tests, the book and the benchmark.

pub mod compare;
pub mod listing;
pub mod process;
pub mod program;
pub mod toolchain;
pub mod workspace;
