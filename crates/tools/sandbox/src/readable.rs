//! What a confined program may read: the system's files and the toolchains, but nothing private.

use std::path::{Path, PathBuf};
use std::{env, fs};

use hanoi_run::{TOOLCHAINS, Toolchain};

use crate::home;

/// Programs are installed in these, but people also keep their work there, as in `/usr/local/src`.
const SYSTEM_INSTALLATIONS: [&str; 2] = ["/usr", "/usr/local"];

const SYSTEM_FOLDERS: &str = "/bin /sbin /lib /lib32 /lib64 /usr/share /usr/local/share /etc /nix \
                              /snap /proc /sys /dev/random /dev/urandom";

/// What a compiler runs to make a program.
const HELPERS: [&str; 3] = ["cc", "as", "ld"];

/// Tools are installed into these folders of the home folder, but keys are kept in them too.
const SHARED_WITH_KEYS: [&str; 2] = [".local", ".cargo"];

/// A folder with none of these is no installation, even if a command is in it.
const LIBRARIES: [&str; 3] = ["lib", "lib64", "libexec"];

/// What else is opened of an installation whose folder also holds private things.
const OTHER_PARTS: [&str; 4] = ["bin", "sbin", "include", "pyvenv.cfg"];

pub struct Readable {
    /// What is being graded, what we write, and the user's own folders. None of these is ever
    /// opened whole, but a toolchain may be inside one.
    private: Vec<PathBuf>,
    for_every_program: Vec<PathBuf>,
}

impl Readable {
    pub fn new(private: &[PathBuf]) -> Readable {
        let home = env::home_dir().unwrap_or_default();
        let personal = [home.clone(), ".".into(), env::temp_dir()].into_iter();
        let personal = personal.chain(SHARED_WITH_KEYS.map(|folder| home.join(folder)));
        let private = personal.chain(home::replaced()).chain(private.iter().cloned());
        let private = private.flat_map(fs::canonicalize).collect();
        let readable = Readable { private, for_every_program: Vec::new() };

        let installations =
            SYSTEM_INSTALLATIONS.map(PathBuf::from).into_iter().chain(home::installations());
        let commands = TOOLCHAINS.iter().flat_map(Toolchain::commands).chain(HELPERS);
        let system = SYSTEM_FOLDERS.split_whitespace().map(Path::new);
        let mut all: Vec<PathBuf> =
            system.flat_map(|folder| readable.public_parts(folder)).collect();
        all.extend(installations.flat_map(|folder| readable.installation(&folder)));
        all.extend(commands.flat_map(|command| readable.command(command)));
        // In order, a folder comes just before all that is inside it.
        all.sort();
        all.dedup_by(|inner, outer| inner.starts_with(outer));
        Readable { for_every_program: all, ..readable }
    }

    /// For a run of this command, which may have said where it is installed.
    pub fn with(&self, command: &str, installed_in: Option<&Path>) -> Vec<PathBuf> {
        let installation = installed_in.map_or(Vec::new(), |folder| self.installation(folder));
        [self.for_every_program.clone(), self.command(command), installation].concat()
    }

    /// The command may be a link, so both ends count. `X/bin/tool` may be installed in `X`.
    fn command(&self, name: &str) -> Vec<PathBuf> {
        let Ok(found) = which::which(name) else { return Vec::new() };
        let mut paths = vec![found.clone()];
        for file in fs::canonicalize(&found).into_iter().chain([found]) {
            let mut folder = file.with_file_name("");
            if folder.ends_with("bin") || folder.ends_with("shims") {
                folder.pop();
            }
            if LIBRARIES.iter().any(|part| folder.join(part).is_dir()) {
                paths.extend(self.installation(&folder));
            }
        }
        paths
    }

    fn installation(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(folder) = fs::canonicalize(folder) else { return Vec::new() };
        if !self.holds_private_things(&folder) {
            return vec![folder];
        }
        let parts = LIBRARIES.iter().chain(&OTHER_PARTS).map(|part| folder.join(part));
        parts.flat_map(|part| self.public_parts(&part)).collect()
    }

    /// An entry that holds something private is closed whole, as an answer key may be beside a class.
    fn public_parts(&self, path: &Path) -> Vec<PathBuf> {
        let Ok(path) = fs::canonicalize(path) else { return Vec::new() };
        if self.private.contains(&path) {
            return Vec::new();
        }
        if !self.holds_private_things(&path) {
            return vec![path];
        }
        let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        entries.filter(|entry| !entry.is_symlink() && !self.holds_private_things(entry)).collect()
    }

    fn holds_private_things(&self, folder: &Path) -> bool {
        self.private.iter().any(|path| path.starts_with(folder))
    }
}
