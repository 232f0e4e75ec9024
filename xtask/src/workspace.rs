//! Where the checkout is, and what is in it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The top folder of the checkout, wherever in it cargo was run.
pub fn root() -> PathBuf {
    // Cargo names the running package's folder, which stays right if the checkout is moved.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let xtask = Path::new(&package).ancestors().find(|folder| folder.ends_with("xtask"));
    let xtask = xtask.unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR")));
    xtask.parent().expect("xtask is inside the checkout").to_owned()
}

/// The entries of a folder, in order. Both are paths from [`root`], written with `/`.
pub fn entries(folder: &str) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(root().join(folder))? {
        paths.push(format!("{folder}/{}", entry?.file_name().to_string_lossy()));
    }
    paths.sort();
    Ok(paths)
}
