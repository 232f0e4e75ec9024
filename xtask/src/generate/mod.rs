//! `cargo xtask generate`: rewrites the tables and pictures in `docs/generated/`. They are
//! committed so that the pages are whole on a git host, and the tests fail when one is stale.

pub mod overflow;
pub mod pictures;

use std::fs;

use anyhow::bail;

use crate::workspace::root;

/// Where the files are, in the checkout.
pub const FOLDER: &str = "docs/generated";

/// Writes every file. The overflow table needs every toolchain.
pub fn run() -> anyhow::Result<()> {
    let folder = root().join(FOLDER);
    fs::create_dir_all(&folder)?;
    for (name, svg) in pictures::all()? {
        fs::write(folder.join(name), svg)?;
    }
    let table = overflow::table()?;
    if let Some((language, why)) = table.skipped.first() {
        bail!("the overflow table is left as it was, for want of {language}: {why}");
    }
    Ok(fs::write(folder.join(overflow::FILE), table.markdown)?)
}
