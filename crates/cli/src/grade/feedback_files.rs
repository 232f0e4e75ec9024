//! Writes the feedback files. The only file that it replaces is our own unchanged feedback for the
//! same submission.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use hanoi_grade::Submission;
use hanoi_terminal::printable;

use crate::failure::Failure;

/// File systems allow 255 bytes, which leaves room for a number and `.txt`.
const MAX_BYTES: usize = 240;

/// It has a line for each file that we have written: a checksum of its submission, name and text.
const RECORD: &str = ".hanoi-feedback";

pub struct FeedbackFiles {
    folder: PathBuf,
    /// One for each submission.
    owners: Vec<Owner>,
    /// The file names of this class, in lower case.
    taken: HashSet<String>,
    written_before: HashSet<String>,
}

struct Owner {
    place: PathBuf,
    stem: String,
    usual_name: String,
}

impl FeedbackFiles {
    /// It makes the folder, too. `given` are the paths on the command line.
    pub fn new(
        folder: &Path,
        submissions: &[Submission],
        given: &[PathBuf],
    ) -> Result<FeedbackFiles, Failure> {
        let refuse = |why: &str| {
            Failure::Usage(format!("--feedback {}: {why}", printable(&folder.to_string_lossy())))
        };
        let submitted: HashSet<PathBuf> = given.iter().flat_map(fs::canonicalize).collect();
        if path::absolute(folder)?
            .ancestors()
            .flat_map(fs::canonicalize)
            .any(|it| submitted.contains(&it))
        {
            return Err(refuse("it would change a submission; choose a folder outside them"));
        }
        fs::create_dir_all(folder).map_err(|error| refuse(&error.to_string()))?;

        let mut taken = HashSet::new();
        let owner = |(submission, stem): (&Submission, String)| {
            let usual_name = names(&stem).find(|name| taken.insert(name.to_lowercase()));
            Owner {
                place: submission.place(),
                usual_name: usual_name.expect("there is a free number"),
                stem,
            }
        };
        let owners = submissions.iter().zip(stems(submissions)).map(owner).collect();
        let record = fs::read_to_string(folder.join(RECORD)).unwrap_or_default();
        let written_before = record.lines().map(str::to_owned).collect();
        Ok(FeedbackFiles { folder: folder.to_owned(), owners, taken, written_before })
    }

    /// Where the feedback for this submission goes, unless another file is there.
    pub fn usual_file(&self, index: usize) -> PathBuf {
        self.folder.join(&self.owners[index].usual_name)
    }

    /// Returns the file that it has written.
    pub fn write(&mut self, index: usize, text: &str) -> io::Result<PathBuf> {
        let Owner { place, stem, usual_name } = &self.owners[index];
        let is_free = |name: &String| {
            let file = self.folder.join(name);
            let is_ours = |old: Vec<u8>| self.written_before.contains(&checksum(place, name, &old));
            fs::symlink_metadata(&file)
                .map_or(true, |it| it.is_file() && fs::read(&file).is_ok_and(is_ours))
        };
        let others = names(stem).filter(|name| !self.taken.contains(&name.to_lowercase()));
        let name = [usual_name.clone()]
            .into_iter()
            .chain(others)
            .find(is_free)
            .expect("there is a free number");
        self.taken.insert(name.to_lowercase());
        // If the disk is full, the old file stays as it is, and no half of a new one is left.
        let mut draft =
            tempfile::Builder::new().make_in(&self.folder, |path| File::create_new(path))?;
        draft.write_all(text.as_bytes())?;
        let mut record =
            File::options().append(true).create(true).open(self.folder.join(RECORD))?;
        // The last line may have been cut short in that way.
        record.write_all(format!("\n{}", checksum(place, &name, text.as_bytes())).as_bytes())?;
        let file = self.folder.join(name);
        draft.persist(&file)?;
        Ok(file)
    }
}

fn checksum(place: &Path, name: &str, text: &[u8]) -> String {
    sha1_smol::Sha1::from([place.as_os_str().as_encoded_bytes(), name.as_bytes(), text].join(&0))
        .hexdigest()
}

fn names(stem: &str) -> impl Iterator<Item = String> {
    (1..).map(move |n| if n == 1 { format!("{stem}.txt") } else { format!("{stem}-{n}.txt") })
}

fn stems(submissions: &[Submission]) -> Vec<String> {
    let parts: Vec<Vec<_>> =
        submissions.iter().map(|it| Path::new(&it.name).iter().collect()).collect();
    // The folders that all the paths start with say nothing about whose submission it is.
    let is_shared = |&depth: &usize| {
        parts.iter().all(|path| path.len() > depth + 1 && path[depth] == parts[0][depth])
    };
    let shared = (0..).take_while(is_shared).count();
    parts.iter().map(|path| safe(&path[shared..].join("_".as_ref()).to_string_lossy())).collect()
}

fn safe(name: &str) -> String {
    let name = name.replace(|c: char| !c.is_alphanumeric() && !"-.".contains(c), "_");
    let name = name.trim_start_matches(['-', '.', '_']);
    // The student's name may be at either end, so a name that is too long loses its middle.
    let (start, end) =
        (name.char_indices().map(|it| it.0), name.len().saturating_sub(MAX_BYTES / 2));
    match (start.clone().rfind(|&at| at <= MAX_BYTES / 2), start.clone().find(|&at| at >= end)) {
        (Some(first), Some(last)) if name.len() > MAX_BYTES => {
            format!("{}_{}", &name[..first], &name[last..])
        }
        _ if name.is_empty() => "submission".to_owned(),
        _ => name.to_owned(),
    }
}
