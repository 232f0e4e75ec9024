//! `listings.json`: every listing, for programs that put them on other pages.

use std::fs;
use std::path::Path;

use anyhow::Context;
use serde_json::json;
use xtask::listing::{self, Listing};
use xtask::source::Source;

pub fn write(root: &Path, site: &Path) -> anyhow::Result<()> {
    let mut entries = Vec::new();
    for Listing { technique, toolchain, file } in listing::find_all()? {
        let (source, anchor) = (Source::read(root, &file)?, listing::anchor(technique));
        let is_it = |name: &&str| listing::file(root, name, toolchain).is_ok_and(|it| it == file);
        let name = listing::names().into_iter().find(is_it);
        let name = name.with_context(|| format!("{file} has no name in xtask/src/listing.rs"))?;
        entries.push(json!({
            "name": name,
            "technique": technique,
            "language": toolchain.id,
            "main": name == technique,
            "path": file,
            "anchor": anchor,
            "commands": source.commands(),
            "excerpt": source.excerpt(anchor)?,
        }));
    }
    let text = serde_json::to_string_pretty(&json!({ "listings": entries }))?;
    Ok(fs::write(site.join("listings.json"), text + "\n")?)
}
