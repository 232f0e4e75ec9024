//! Finds the listings: the files in a known language under `crates/<technique>/listings/`.

use std::io;

use hanoi_solvers::{COUNTER, SOLVERS};

use crate::toolchain::Toolchain;
use crate::workspace::{entries, root};

/// One technique in one language.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The technique's name.
    pub technique: &'static str,
    /// The language.
    pub toolchain: &'static Toolchain,
    /// The path in the checkout.
    pub file: String,
}

/// Every technique, in the order of the table's rows.
pub fn techniques() -> Vec<&'static str> {
    SOLVERS.iter().map(|solver| solver.name).chain([COUNTER]).collect()
}

/// Every listing of every technique.
pub fn find_all() -> io::Result<Vec<Listing>> {
    let mut listings = Vec::new();
    for technique in techniques() {
        let folder = format!("crates/{technique}/listings");
        if !root().join(&folder).exists() {
            continue;
        }
        // Editors and file managers leave hidden files with the same extensions.
        for file in entries(&folder)?.into_iter().filter(|file| !file.contains("/.")) {
            if let Some(toolchain) = Toolchain::of(&file) {
                listings.push(Listing { technique, toolchain, file });
            }
        }
    }
    Ok(listings)
}
