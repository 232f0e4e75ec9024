//! Reads the files of a submission, as a course site delivers them.

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use hanoi_run::Toolchain;
use regex_lite::{Captures, Regex};
use walkdir::{DirEntry, WalkDir};

const MAX_FILES: usize = 2000;
/// For the sources, and again for the other files. One of those that does not fit is left out.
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
/// What a program may include, or read as text.
const TEXT_FILES: &[&str] = &[
    "h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp", "tcc", "txx", "def", "json", "txt", "csv",
];

/// Comments, strings that may have several lines, plain strings, and characters.
const NOT_CODE: [&str; 8] = [
    r"(?s:/\*.*?\*/)",
    r"//[^\n]*",
    r#"(?s:""".*?""")"#,
    r#"@"([^"]|"")*""#,
    r##"(?s:\br#+".*?"#)"##,
    r#"(?s:\bR"\w*\(.*?\)\w*")"#,
    r#""(\\.|[^"\\\n])*""#,
    r"'(\\.|[^'\\\n])'",
];

/// A file of a submission.
#[derive(Clone)]
pub struct File {
    /// From the top of the submission, written with `/`.
    pub path: String,
    pub toolchain: Option<&'static Toolchain>,
    /// Empty for an archive, and for a folder, whose path ends in `/`.
    pub bytes: Vec<u8>,
}

/// Whether a file or folder with this name is no part of anyone's work.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || LITTER.contains(&&*name)
}

/// All that is at or under a path, but for litter. Links inside a folder are not followed.
pub fn read(top: &Path) -> io::Result<Vec<File>> {
    let entries = WalkDir::new(top).sort_by_file_name().into_iter();
    // A hidden file may be data, but it is never a source.
    let is_data = |it: &DirEntry| {
        it.file_type().is_file() && Toolchain::of(&it.file_name().to_string_lossy()).is_none()
    };
    let entries =
        entries.filter_entry(|it| it.depth() == 0 || !is_litter(it.path()) || is_data(it));
    let (mut files, mut source_bytes, mut other_bytes) = (Vec::new(), 0, 0);
    for (count, entry) in entries.enumerate() {
        let entry =
            entry.map_err(|error| error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))?;
        let parts = entry.path().iter().skip(entry.path().iter().count() - entry.depth().max(1));
        let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let about = if entry.depth() == 0 { fs::metadata(top)? } else { entry.metadata()? };
        let file = File::new(&path, []);
        source_bytes += if about.is_file() && file.toolchain.is_some() { about.len() } else { 0 };
        if count > MAX_FILES || source_bytes > MAX_BYTES {
            return Err(io::Error::other(format!(
                "it has more than {MAX_FILES} files or {} MB of source",
                MAX_BYTES / 1_000_000
            )));
        }
        if about.is_dir() {
            files.extend((entry.depth() > 0).then(|| File::new(&format!("{path}/"), [])));
        } else if about.is_file() && file.is_archive() {
            files.push(file);
        } else if about.is_file()
            && (file.toolchain.is_some() || other_bytes + about.len() <= MAX_BYTES)
        {
            other_bytes += if file.toolchain.is_some() { 0 } else { about.len() };
            files.push(File { bytes: fs::read(entry.path())?, ..file });
        }
    }
    Ok(files)
}

/// Writes the files into a folder.
pub fn write_all(files: &[File], directory: &Path) -> io::Result<()> {
    for file in files {
        fs::create_dir_all(directory.join(&file.path[..file.path.len() - file.name().len()]))?;
        if !file.name().is_empty() {
            fs::write(directory.join(&file.path), &file.bytes)?;
        }
    }
    Ok(())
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

    pub fn is_text(&self) -> bool {
        self.toolchain.is_some() || self.has_extension(TEXT_FILES)
    }

    /// Whether it is named like a file of unit tests.
    pub fn is_a_test(&self) -> bool {
        self.toolchain.is_some()
            && find(r"^[tT]ests?($|[_A-Z])|(_test|\.test|Tests?)$", self.stem()).is_some()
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

    /// A text file as UTF-8, unless it names its own encoding, as a Python script may.
    pub fn in_utf8(&self) -> File {
        let names_its_encoding =
            self.language() == "python" && find(r"^(.*\n)?#.*coding[:=]", &self.text()).is_some();
        if names_its_encoding || !self.is_text() {
            self.clone()
        } else {
            File::new(&self.path, self.text())
        }
    }

    /// The text with spaces for the comments and strings of a language like C.
    pub fn code(&self) -> String {
        let not_code = regex(&NOT_CODE.join("|"));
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

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
