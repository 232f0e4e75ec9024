//! Finds the lines that `lines.toml` names in each listing of a technique.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, anyhow};
use hanoi_run::{TOOLCHAINS, Toolchain};
use xtask::listing;
use xtask::source::{Source, only_line_with};

/// For each name in the table, the lines of an excerpt, counted from 0.
pub type Lines = BTreeMap<String, Range<usize>>;

/// A technique's `lines.toml`: for each name, a piece of text for each language.
pub struct Table(BTreeMap<String, BTreeMap<String, String>>);

impl Table {
    /// Reads the table of a technique.
    pub fn read(root: &Path, technique: &str) -> anyhow::Result<Table> {
        let file = format!("crates/{technique}/listings/lines.toml");
        let text = fs::read_to_string(root.join(&file)).context(file.clone())?;
        Ok(Table(toml::from_str(&text).context(file)?))
    }

    /// Whether the table has this name.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Fails if an entry is on no line of the excerpt, or on several.
    pub fn find(&self, language: &Toolchain, excerpt: &str) -> anyhow::Result<Lines> {
        let lines: Vec<&str> = excerpt.split_inclusive('\n').collect();
        let mut found = Lines::new();
        for (name, entries) in &self.0 {
            let text = entries.get(language.id).or(entries.get("all"));
            let text =
                text.with_context(|| format!("[{name}] has no entry for {}", language.id))?;
            let line = only_line_with(text, &lines).map_err(|why| anyhow!("[{name}] {why}"))?;
            found.insert(name.clone(), statement(&lines, line));
        }
        Ok(found)
    }
}

/// The lines of every technique's listings, by the path of the listing.
pub fn find_all(root: &Path) -> anyhow::Result<BTreeMap<String, Lines>> {
    let mut all = BTreeMap::new();
    for technique in listing::techniques() {
        let table = Table::read(root, technique)?;
        for language in TOOLCHAINS {
            let file = listing::file(root, technique, language)?;
            let excerpt = Source::read(root, &file)?.excerpt(listing::anchor(technique))?;
            let lines = table.find(language, &excerpt);
            all.insert(file.clone(), lines.with_context(|| format!("lines.toml and {file}"))?);
        }
    }
    Ok(all)
}

/// A statement goes on while a round bracket is open, or while the line ends in mid-expression.
fn statement(lines: &[&str], line: usize) -> Range<usize> {
    let goes_on = |index: usize| {
        let (text, next) = (lines[index].trim_end(), lines.get(index + 1).unwrap_or(&""));
        let opens_a_value = text.ends_with(['(', ',', '=']) || text.ends_with("){");
        opens_a_value || next.trim_start().starts_with([')', '<'])
    };
    let start = (0..line).rev().take_while(|&index| goes_on(index)).last().unwrap_or(line);
    let end = (line..lines.len()).find(|&index| !goes_on(index)).unwrap_or(line);
    start..end + 1
}
