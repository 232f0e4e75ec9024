//! The workspace keeps the rules of docs/architecture.md.

use std::fs;
use std::path::Path;

use cargo_metadata::{DependencyKind, MetadataCommand, Package};
use xtask::workspace::{relative, root};

fn packages() -> Vec<Package> {
    MetadataCommand::new().no_deps().exec().unwrap().packages
}

fn published() -> impl Iterator<Item = Package> {
    packages().into_iter().filter(|package| package.publish.is_none())
}

fn folder(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap().as_std_path()
}

/// Each row of the table of layers, as the folders that it names.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page.split("| layer | packages |").nth(1).unwrap().lines().skip(2);
    let names = |row: &str| row.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    rows.take_while(|row| row.starts_with('|')).map(names).collect()
}

fn name(folder: &Path) -> String {
    folder.file_name().unwrap().display().to_string()
}

#[test]
fn a_package_depends_only_on_lower_layers() {
    let layers = layers();
    let layer = |folder: &Path| {
        let layer = layers.iter().position(|layer| layer.contains(&name(folder)));
        layer.unwrap_or_else(|| panic!("{} is in no layer", name(folder)))
    };
    for package in packages() {
        let own = layer(folder(&package));
        for other in package.dependencies.iter().filter_map(|other| other.path.as_ref()) {
            assert!(layer(other.as_std_path()) < own, "{} uses {other}", package.name);
        }
    }
}

#[test]
fn a_package_does_not_use_what_it_must_not_know() {
    let packages = packages();
    let named = |name: &str| packages.iter().find(|package| package.name == name);
    for (package, unknown) in [
        ("hanoi-sandbox", "hanoi-core"),
        ("hanoi-judge", "hanoi-run"),
        ("xtask", "hanoi-check"),
        ("xtask", "hanoi-sandbox"),
    ] {
        let mut used = vec![named(package).unwrap()];
        while let Some(next) = used.pop() {
            assert!(next.name != unknown, "{package} uses {unknown}");
            let own = next.dependencies.iter().filter(|other| other.kind == DependencyKind::Normal);
            used.extend(own.filter_map(|other| named(&other.name)));
        }
    }
}

#[test]
fn every_package_is_described() {
    let pages = ["crates/README.md", "docs/architecture.md"];
    let [lessons, tools] = pages.map(|page| fs::read_to_string(root().join(page)).unwrap());
    for package in packages() {
        let path = relative(&root(), folder(&package));
        let is_a_lesson = lessons.contains(&format!("| [{0}]({0}) |", name(folder(&package))));
        assert!(is_a_lesson || tools.contains(&format!("| `{path}` |")), "{path} has no row");
    }
}

/// It is a link to the one at the top, and cargo packs the text.
#[test]
fn every_package_carries_the_licence() {
    for package in published() {
        assert!(folder(&package).join("LICENSE").is_file(), "{} has no LICENSE", package.name);
    }
}
