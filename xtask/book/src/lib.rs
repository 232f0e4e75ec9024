//! Builds the tutorial in `docs/` with mdBook, and holds it to rules that mdBook does not have:
//! no pasted code, no missing file or anchor, no broken link, and no program that no page shows.

mod include;
mod links;
pub mod page;
pub mod steps;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use mdbook_driver::MDBook;
use walkdir::WalkDir;
use xtask::toolchain::Toolchain;

use page::Page;

/// Builds the book of the checkout at `root` into the folder `site`.
pub fn build(root: &Path, site: &Path) -> anyhow::Result<()> {
    let mut book = MDBook::load(root.join("docs"))?;
    book.config.build.build_dir = site.to_owned();

    let mut faults = Vec::new();
    let mut shown = BTreeSet::new();
    let mut sources = BTreeSet::new();
    book.book.for_each_chapter_mut(|chapter| {
        let path = Path::new("docs").join(chapter.path.clone().unwrap_or_default());
        let page = Page { root, path, markdown: chapter.content.clone() };
        match page.for_the_book() {
            Ok(markdown) => chapter.content = markdown,
            Err(fault) => faults.push(format!("{}: {fault:#}", page.path.display())),
        }
        shown.extend(page.included());
        sources.extend(page.linked().into_iter().filter(|file| !file.starts_with("docs")));
    });
    for file in programs(root).filter(|file| !shown.contains(file)) {
        faults.push(format!("{}: no page shows it", file.display()));
    }
    ensure!(faults.is_empty(), faults.join("\n"));

    book.build()?;
    // With a copy of each source that it links to, the book works wherever it is put.
    for file in sources.iter().filter(|file| root.join(file).is_file()) {
        fs::create_dir_all(site.join(file).with_file_name(""))?;
        fs::copy(root.join(file), site.join(file))?;
    }
    steps::write_all(&site.join("steps"))?;

    let broken = [links::broken_in_site(site)?, links::broken_in_readme(root, site)?].concat();
    ensure!(broken.is_empty(), broken.join("\n"));
    Ok(())
}

/// Every file under a folder, less those that editors and file managers hide there.
pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(move |entry| !is_hidden(entry)).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

/// The programs that exist to be read in the book, as paths in the checkout.
fn programs(root: &Path) -> impl Iterator<Item = PathBuf> {
    const FOLDERS: [&str; 5] = ["listings", "overflow", "rejected", "examples", "exercises"];
    (files(&root.join("crates")).chain(files(&root.join("docs"))))
        .filter_map(move |file| Some(file.strip_prefix(root).ok()?.to_owned()))
        .filter(|file| file.iter().any(|part| FOLDERS.iter().any(|folder| part == *folder)))
        .filter(|file| Toolchain::of(&file.to_string_lossy()).is_some())
}
