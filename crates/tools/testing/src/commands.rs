//! A folder in which to run commands as a reader would.

use std::fs::{self, File};
use std::path::PathBuf;

use crate::folder::root;

/// A folder that holds only these programs, each given by its path in the checkout and its text.
/// The folder is in the checkout, so cargo finds the workspace.
///
/// Its path and the times of its files are the same in each run of the tests. So `dotnet run` can
/// reuse its own build of a file that has not changed, which saves seconds.
pub fn folder_with<'a>(
    name: &str,
    programs: impl IntoIterator<Item = (&'a str, String)>,
) -> PathBuf {
    let folder = root().join("target/commands").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    for (file, text) in programs {
        let original = root().join(file);
        let copy = folder.join(original.file_name().unwrap());
        fs::write(&copy, text + "\n").unwrap();
        let edited = fs::metadata(original).unwrap().modified().unwrap();
        File::options().write(true).open(copy).unwrap().set_modified(edited).unwrap();
    }
    folder
}
