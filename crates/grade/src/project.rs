//! The files of a submission as the compiler gets them.

use std::path::Path;
use std::{fs, io};

use regex_lite::escape;

use crate::files::{File, find};

/// The exit status with which a script says that the code of `--call` does not fit it.
pub const DOES_NOT_FIT: i32 = 86;

#[derive(Clone)]
pub struct Project {
    /// The student's main file is first.
    pub files: Vec<File>,
    /// The file to give the compiler first, if that is not the main file.
    pub entry: Option<String>,
    /// The class or the assembly to start.
    pub name: String,
    /// Flags for every try to compile it.
    pub flags: Vec<String>,
    /// False for C's `void main`, which ends with any status.
    pub has_exit_status: bool,
}

impl Project {
    /// Archives are left out. So are tests, unless the main file names them.
    pub fn new(files: &[File], main: &File) -> Project {
        let is_named = |file: &File| {
            find(
                &format!(r"(?m)(import|include|require|from).*\b{}\b", escape(file.stem())),
                &main.text(),
            )
            .is_some()
        };
        let is_wanted = |file: &&File| {
            file.path != main.path && !file.is_archive() && (!file.is_a_test() || is_named(file))
        };
        let files =
            [main].into_iter().chain(files.iter().filter(is_wanted)).map(File::in_utf8).collect();
        Project {
            files,
            entry: None,
            name: "Program".to_owned(),
            flags: Vec::new(),
            has_exit_status: true,
        }
    }

    pub fn main(&self) -> &File {
        &self.files[0]
    }

    /// Puts text into the main file, at a place in its [`File::code`].
    pub fn insert(&mut self, place: usize, text: &str) {
        self.files[0].bytes.splice(place..place, text.bytes());
    }

    /// Adds a file of ours, in which the build starts.
    pub fn start_in(&mut self, name: &str, text: &str) {
        self.files.push(File::new(name, text));
        self.entry = Some(name.to_owned());
    }

    /// What the compiler is given. With "./", a name that starts with a dash is not taken for a flag.
    pub fn sources(&self) -> Vec<String> {
        let entry = self.entry.as_ref().unwrap_or(&self.main().path);
        let is_included = |file: &File| {
            let include = format!(r#"#\s*include\s*"([^"]*/)?{}""#, escape(file.name()));
            self.files.iter().any(|other| find(&include, &other.text()).is_some())
        };
        let others = self.files.iter().filter(|file| {
            file.language() == self.main().language() && file.path != *entry && !is_included(file)
        });
        [entry]
            .into_iter()
            .chain(others.map(|file| &file.path))
            .map(|path| format!("./{path}"))
            .collect()
    }

    pub fn write(&self, directory: &Path) -> io::Result<()> {
        for file in &self.files {
            let path = directory.join(&file.path);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, &file.bytes)?;
        }
        Ok(())
    }
}
