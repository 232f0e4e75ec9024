//! The names of the feedback files.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use hanoi_terminal::printable;

use crate::failure::Failure;

/// File systems allow 255 bytes, which leaves room for a number and `.txt`.
const MAX_BYTES: usize = 240;

/// A different file in `folder` for each submission. It makes the folder, too.
pub fn choose(
    folder: &Path,
    submissions: &[&str],
    given: &[PathBuf],
) -> Result<Vec<PathBuf>, Failure> {
    let parts: Vec<Vec<_>> =
        submissions.iter().map(|name| Path::new(name).iter().collect()).collect();
    // The folders that all the paths start with say nothing about whose submission it is.
    let is_shared = |&depth: &usize| {
        parts.iter().all(|path| path.len() > depth + 1 && path[depth] == parts[0][depth])
    };
    let shared = (0..).take_while(is_shared).count();
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for path in &parts {
        let stem = safe(
            &path[shared..].iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("_"),
        );
        let mut names =
            (1..).map(|n| if n == 1 { format!("{stem}.txt") } else { format!("{stem}-{n}.txt") });
        files.push(folder.join(
            names.find(|name| taken.insert(name.to_lowercase())).expect("there is a free number"),
        ));
    }

    let refuse = |why: &str| {
        Failure::Usage(format!("--feedback {}: {why}", printable(&folder.to_string_lossy())))
    };
    let submitted: HashSet<PathBuf> =
        given.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
    for file in &files {
        let is_submitted =
            |path: &Path| fs::canonicalize(path).is_ok_and(|path| submitted.contains(&path));
        if path::absolute(file)?.ancestors().any(is_submitted) {
            return Err(refuse("it would change a submission; choose a folder outside them"));
        }
    }
    fs::create_dir_all(folder).map_err(|error| refuse(&error.to_string()))?;
    Ok(files)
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
