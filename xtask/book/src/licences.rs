//! Adds the licences of the crates in a program to the book's `licences.txt`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use cargo_metadata::{DependencyKind, MetadataCommand};

/// For the package and all that it uses on this target. A macro's own code is not in the program.
pub fn add_crates(root: &Path, site: &Path, package: &str, target: &str) -> anyhow::Result<()> {
    let flags = ["--locked", "--filter-platform", target].map(str::to_owned);
    let all = MetadataCommand::new().current_dir(root).other_options(flags).exec()?;
    let graph = all.resolve.as_ref().context("cargo named no dependencies")?;
    let mut waiting: Vec<_> =
        all.packages.iter().filter(|one| one.name == package).map(|one| &one.id).collect();
    let mut used = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if !all[id].targets.iter().any(|target| target.is_proc_macro()) && used.insert(id) {
            let is_linked = |other: &&cargo_metadata::NodeDep| {
                other.dep_kinds.iter().any(|used| used.kind == DependencyKind::Normal)
            };
            waiting.extend(graph[id].deps.iter().filter(is_linked).map(|other| &other.pkg));
        }
    }

    let mut out = File::options().append(true).open(site.join("licences.txt"))?;
    writeln!(out, "\n==== This project ====\n\n{}", fs::read_to_string(root.join("LICENSE"))?)?;
    for package in used.into_iter().map(|id| &all[id]).filter(|package| package.source.is_some()) {
        let mut files: Vec<_> = fs::read_dir(package.manifest_path.with_file_name(""))?
            .flatten()
            .map(|file| file.path())
            .collect();
        files.retain(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            file.is_file()
                && ["LICENSE", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start))
        });
        files.sort();
        ensure!(!files.is_empty(), "{} has no licence file", package.name);
        writeln!(out, "\n==== {} {} ====", package.name, package.version)?;
        for file in files {
            writeln!(out, "\n{}", fs::read_to_string(file)?)?;
        }
    }
    Ok(())
}
