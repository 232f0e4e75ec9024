//! Asks a toolchain where it is really installed. The command on `PATH` may be only a stand-in.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use crate::environment;
use crate::process::{self, Input, Limits};
use crate::table::Where;

/// Where a toolchain says that it is.
pub struct Installation {
    /// Its top folder.
    pub folder: PathBuf,
}

impl Installation {
    pub(crate) fn ask(place: &Where) -> Option<Installation> {
        let mut command = environment::command(place.probe[0]);
        command.args(&place.probe[1..]);
        let run = process::run(command, Input::Closed(""), Limits::BUILD).ok()?;
        let (said, [before, after]) = (run.stdout + &run.stderr, place.between);
        let folder = PathBuf::from(said.split_once(before)?.1.split_once(after)?.0);
        folder.is_dir().then_some(Installation { folder })
    }

    /// The path of one of its commands.
    pub fn executable(&self, command: &str) -> Option<String> {
        let paths =
            ["bin", ""].map(|part| self.folder.join(part).join(format!("{command}{EXE_SUFFIX}")));
        Some(paths.iter().find(|path| path.is_file())?.to_str()?.to_owned())
    }
}
