//! Records what a build was made from and what it made, so that it is reused only if neither changed.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub struct Stamp<'a> {
    /// The compiler's version, its command and the sources.
    pub recipe: Vec<u8>,
    /// What the compiler has made.
    pub folder: &'a Path,
}

impl Stamp<'_> {
    pub fn is_fresh(&self) -> bool {
        matches!((fs::read(self.file()), self.contents()), (Ok(saved), Ok(now)) if saved == now)
    }

    /// If that fails, the only loss is that the program is built again next time.
    pub fn save(&self) {
        let _ = self.contents().and_then(|contents| fs::write(self.file(), contents));
    }

    fn file(&self) -> PathBuf {
        self.folder.join("stamp")
    }

    fn contents(&self) -> io::Result<Vec<u8>> {
        let mut contents = self.recipe.clone();
        let outputs = WalkDir::new(self.folder).min_depth(1).sort_by_file_name().into_iter();
        for entry in outputs.filter_entry(|entry| entry.path() != self.file()) {
            let entry = entry?;
            contents.extend(
                format!("\n{} {}", entry.path().display(), entry.metadata()?.len()).bytes(),
            );
        }
        Ok(contents)
    }
}
