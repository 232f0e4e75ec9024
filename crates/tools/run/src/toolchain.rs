//! Finds the toolchain of a file or a command, and asks what is installed.

use std::path::Path;
use std::sync::OnceLock;

use crate::installation::Installation;
use crate::table::{TOOLCHAINS, Toolchain};
use crate::version::Version;

impl Toolchain {
    /// The language that has this id.
    pub fn with_id(id: &str) -> Option<&'static Toolchain> {
        TOOLCHAINS.iter().find(|toolchain| toolchain.id == id)
    }

    /// The language of a file, by its extension.
    pub fn of(file: &str) -> Option<&'static Toolchain> {
        let extension = Path::new(file).extension()?.to_str()?.to_lowercase();
        let is_its_own = |row: &&Toolchain| {
            row.extension == extension || row.other_extensions.contains(&&*extension)
        };
        TOOLCHAINS.iter().find(is_its_own)
    }

    /// The language whose compiler or interpreter is this command.
    pub fn providing(command: &str) -> Option<&'static Toolchain> {
        TOOLCHAINS.iter().find(|toolchain| toolchain.commands().any(|it| it == command))
    }

    /// The commands that it needs.
    pub fn commands(&self) -> impl Iterator<Item = &'static str> {
        self.probes.iter().map(|probe| probe[0])
    }

    /// The oldest version among its commands, however old, or what to install.
    pub fn installed(&self) -> Result<&'static Version, &'static str> {
        self.answers().installed.as_ref().map_err(String::as_str)
    }

    /// The same, but it must be new enough for our own programs.
    pub fn version(&self) -> Result<&'static Version, &'static str> {
        self.answers().too_old.as_deref().map_or(self.installed(), Err)
    }

    /// Where it is installed, if it can tell.
    pub fn installation(&self) -> Option<&'static Installation> {
        static FOLDERS: [OnceLock<Option<Installation>>; TOOLCHAINS.len()] =
            [const { OnceLock::new() }; TOOLCHAINS.len()];
        FOLDERS[self.row()].get_or_init(|| Installation::ask(self.installed_in.as_ref()?)).as_ref()
    }

    /// The toolchain is asked only once.
    fn answers(&self) -> &'static Answers {
        static ANSWERS: [OnceLock<Answers>; TOOLCHAINS.len()] =
            [const { OnceLock::new() }; TOOLCHAINS.len()];
        ANSWERS[self.row()].get_or_init(|| self.ask())
    }

    fn row(&self) -> usize {
        TOOLCHAINS.iter().position(|row| row.id == self.id).expect("a row of the table")
    }

    fn ask(&self) -> Answers {
        let Toolchain { probes, oldest, install, .. } = self;
        let advice = |command, why| {
            format!("{command} {why}; install {install} {oldest} or later (docs/toolchains.md)")
        };
        let ask = |probe: &&[&'static str]| {
            let by_its_other_name =
                || Version::ask(&[&[self.other_command?], &probe[1..]].concat()).ok();
            let version = Version::ask(probe).or_else(|why| by_its_other_name().ok_or(why));
            Ok((probe[0], version.map_err(|why| advice(probe[0], why))?))
        };
        let all = probes.iter().map(ask).collect::<Result<Vec<_>, String>>();
        let first = all.map(|all| {
            all.into_iter().min_by_key(|it| it.1.numbers[0]).expect("a row has a probe")
        });
        let too_old = first.as_ref().ok().filter(|(_, version)| version.is_before(oldest));
        let too_old =
            too_old.map(|(command, version)| advice(command, format!("is too old, at {version}")));
        Answers { installed: first.map(|(_, version)| version), too_old }
    }
}

struct Answers {
    installed: Result<Version, String>,
    too_old: Option<String>,
}
