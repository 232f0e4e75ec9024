//! Course sites deliver a whole class in one flat folder, and put the student before each file name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use regex_lite::Regex;

use crate::files::{find, is_litter, regex};
use crate::submission::Submission;

/// A way to name the files.
#[derive(Clone, Copy, Debug)]
pub enum Site {
    /// `doejane_LATE_1234_56789_main-1.c`
    Canvas,
    /// `Homework 3_jdoe_attempt_2026-03-01-14-05-59_main.c`, and a receipt with no file name.
    Blackboard,
}

/// A name and an id, from the likeliest form. A name may have underscores, and a group's name a short
/// number. With anonymous grading, an id is five letters or digits.
const CANVAS_STUDENTS: [&str; 4] = [
    r"(?<name>anon)(?:_(?i:late))?(?<id>_[[:alnum:]]{5})",
    r"(?<name>.*?)(?:_(?i:late))?(?<id>_\d{3,})",
    r"(?<name>.*?)(?:_(?i:late))?(?<id>_\d+)",
    r"(?<name>.*?)(?:_(?i:late))?(?<id>_[[:alnum:]]{5})",
];

/// The files of one attempt, each with its original name.
type Parts = Vec<(PathBuf, Option<String>)>;

impl Site {
    /// One submission for each student, in order. A file that is not named as the site names its
    /// files is a submission of its own, so that none is lost. There are none if all files are so.
    pub fn submissions(self, folder: &Path) -> io::Result<Vec<Submission>> {
        let patterns: Vec<Regex> = match self {
            Site::Canvas => CANVAS_STUDENTS
                .map(|it| regex(&format!(r"^{it}(?:_\d+_(?<file>.+)|_(?:text|link)\.html)$")))
                .to_vec(),
            Site::Blackboard => vec![regex(
                r"^(?<name>.+)_[^_]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$",
            )],
        };
        let (mut students, mut others) =
            (BTreeMap::<String, BTreeMap<String, Parts>>::new(), Vec::new());
        let mut paths =
            fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths.into_iter().filter(|path| !is_litter(path)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let Some(found) = patterns.iter().find_map(|it| it.captures(&name)) else {
                others.push(Submission::at(&path));
                continue;
            };
            let part = |name| found.name(name).map_or("", |it| it.as_str());
            let attempts = students.entry([part("name"), part("id")].concat()).or_default();
            let parts = attempts.entry(part("attempt").to_owned()).or_default();
            parts.extend(found.name("file").map(|file| (path, Some(file.as_str().to_owned()))));
        }
        let title = match self {
            Site::Canvas => 0,
            Site::Blackboard => shared_start(students.keys()),
        };
        let latest = |(name, mut attempts): (String, BTreeMap<_, Parts>)| {
            let parts = attempts.pop_last().unwrap_or_default().1;
            let parts = if matches!(self, Site::Canvas) { without_versions(parts) } else { parts };
            Submission { name: name[title..].to_owned(), parts }
        };
        others.retain(|_| !students.is_empty());
        Ok(students.into_iter().map(latest).chain(others).collect())
    }
}

/// The length of the assignment's title: what all the names start with, up to an underscore.
fn shared_start<'a>(mut names: impl Iterator<Item = &'a String> + Clone) -> usize {
    let Some(first) = names.next() else { return 0 };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    ends.find(|&end| names.clone().all(|name| name.starts_with(&first[..end]))).unwrap_or(0)
}

/// When a student hands in `hanoi.h` again, Canvas calls it `hanoi-1.h`. After `-7` it adds a UUID.
fn without_versions(mut parts: Parts) -> Parts {
    let texts: Vec<String> =
        parts.iter().map(|part| fs::read_to_string(&part.0).unwrap_or_default()).collect();
    for index in 0..parts.len() {
        let name = parts[index].1.clone().unwrap_or_default();
        let (Some(stem), Some((versioned, extension))) = (
            find(r"^(.+?)-(?:\d+|[[:xdigit:]]{8}(?:-[[:xdigit:]]+){4})\.\w+$", &name),
            name.rsplit_once('.'),
        ) else {
            continue;
        };
        let original = Some(format!("{stem}.{extension}"));
        if !texts.iter().any(|text| text.contains(versioned))
            && parts.iter().all(|it| it.1 != original)
        {
            parts[index].1 = original;
        }
    }
    parts
}
