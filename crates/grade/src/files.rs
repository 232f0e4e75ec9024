//! Reads the files of a submission, as a course site delivers them.

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use hanoi_run::Toolchain;
use regex_lite::{Captures, Regex};
use walkdir::WalkDir;

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 20_000_000;

/// What editors, compilers and archivers leave behind.
const LITTER: [&str; 9] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "venv",
    "target",
    "obj",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];
const ARCHIVES: [&str; 7] = ["zip", "tar", "gz", "tgz", "7z", "rar", "jar"];
/// What a program may include, or read.
const OTHER_FILES_TO_KEEP: &[&str] =
    &["h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp", "tcc", "txx", "def", "json", "txt"];

/// A file of a submission.
#[derive(Clone)]
pub struct File {
    /// From the top of the submission, written with `/`.
    pub path: String,
    pub toolchain: Option<&'static Toolchain>,
    /// Empty for an archive.
    pub bytes: Vec<u8>,
}

/// Whether a file or folder with this name is no part of anyone's work.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || LITTER.contains(&&*name)
}

/// The sources and archives at or under a path. Links inside a folder are not followed.
pub fn read(top: &Path) -> io::Result<Vec<File>> {
    let entries = WalkDir::new(top).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path()));
    let (mut files, mut size) = (Vec::new(), 0);
    for (count, entry) in entries.enumerate() {
        let entry =
            entry.map_err(|error| error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))?;
        let parts = entry.path().iter().skip(entry.path().iter().count() - entry.depth().max(1));
        let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let mut file = File::new(&path, []);
        let is_a_file =
            if entry.depth() == 0 { top.is_file() } else { entry.file_type().is_file() };
        let is_wanted =
            is_a_file && (file.toolchain.is_some() || file.has_extension(OTHER_FILES_TO_KEEP));
        size += if is_wanted { fs::metadata(entry.path())?.len() } else { 0 };
        if count > MAX_FILES || size > MAX_BYTES {
            return Err(io::Error::other(format!(
                "it has more than {MAX_FILES} files or {} MB of source",
                MAX_BYTES / 1_000_000
            )));
        }
        if is_wanted {
            file.bytes = fs::read(entry.path())?;
        }
        if is_wanted || (is_a_file && file.is_archive()) {
            files.push(file);
        }
    }
    Ok(files)
}

impl File {
    pub fn new(path: &str, bytes: impl Into<Vec<u8>>) -> File {
        File { path: path.to_owned(), toolchain: Toolchain::of(path), bytes: bytes.into() }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    pub fn language(&self) -> &'static str {
        self.toolchain.map_or("", |toolchain| toolchain.id)
    }

    pub fn is_archive(&self) -> bool {
        self.has_extension(&ARCHIVES)
    }

    /// Whether it is named like a file of unit tests.
    pub fn is_a_test(&self) -> bool {
        find(r"^[tT]ests?($|[_A-Z])|(_test|\.test|Tests?)$", self.stem()).is_some()
    }

    pub fn lower_extension(&mut self) {
        if let Some(dot) = self.path.rfind('.').filter(|_| self.toolchain.is_some()) {
            self.path[dot..].make_ascii_lowercase();
        }
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        self.path
            .rsplit_once('.')
            .is_some_and(|(_, extension)| extensions.contains(&&*extension.to_lowercase()))
    }

    /// As UTF-8, which javac, rustc and Python insist on even in a comment.
    pub fn text(&self) -> String {
        encoding_rs::UTF_8.decode(&self.bytes).0.into_owned()
    }

    /// The file as UTF-8, unless it names its own encoding, as a Python script may.
    pub fn in_utf8(&self) -> File {
        let names_its_encoding =
            self.language() == "python" && find(r"^(.*\n)?#.*coding[:=]", &self.text()).is_some();
        if names_its_encoding { self.clone() } else { File::new(&self.path, self.text()) }
    }

    /// The text with spaces for the comments and strings of a language like C.
    pub fn code(&self) -> String {
        let not_code = regex(r#"(?s)/\*.*?\*/|//[^\n]*|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#);
        not_code
            .replace_all(&self.text(), |found: &Captures| " ".repeat(found[0].len()))
            .into_owned()
    }
}

/// The code with spaces for all that is inside braces.
pub fn outside_braces(code: &str) -> String {
    let mut depth = 0;
    let keep = |c: char| {
        depth -= i32::from(c == '}');
        let kept = if depth <= 0 { c.to_string() } else { " ".repeat(c.len_utf8()) };
        depth += i32::from(c == '{');
        kept
    };
    code.chars().map(keep).collect()
}

/// The first group that takes part in the first match, or else an empty text.
pub fn find(pattern: &str, text: &str) -> Option<String> {
    let found = regex(pattern).captures(text)?;
    Some(found.iter().skip(1).flatten().next().map_or("", |group| group.as_str()).to_owned())
}

/// Where a pattern matches.
pub fn places(pattern: &str, text: &str) -> Vec<Range<usize>> {
    regex(pattern).find_iter(text).map(|found| found.range()).collect()
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
