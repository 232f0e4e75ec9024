//! `cargo xtask generate`

use std::process::ExitCode;

fn main() -> ExitCode {
    xtask::main(|| xtask_generate::run().map(|()| true))
}
