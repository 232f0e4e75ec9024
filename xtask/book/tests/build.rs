//! The real book builds, and a book with any kind of fault does not.

use std::fs;

use tempfile::TempDir;
use xtask::workspace::root;
use xtask_book::build;

#[test]
fn the_book_builds() {
    let site = TempDir::new().unwrap();
    build(&root(), site.path()).unwrap();
    let page = fs::read_to_string(site.path().join("three-pairs.html")).unwrap();
    assert!(page.contains("fn legal_move") && !page.contains("ANCHOR"));
    assert!(site.path().join("crates/three-pairs/listings/three_pairs.c").is_file());
}

const PAGE: &str = "# Page

[a.c](../crates/x/listings/a.c), [the top](page.md#page)

```c
{{#include ../crates/x/listings/a.c:solve}}
```
";

/// What is wrong with a book of one page and one listing, once this file is written too.
fn faults(file: &str, text: &str) -> String {
    let checkout = TempDir::with_prefix("a checkout ").unwrap();
    let config = "[book]\nsrc = '.'\n[build]\nuse-default-preprocessors = false";
    for (file, text) in [
        ("README.md", "[page](docs/page.md#page)"),
        ("docs/book.toml", config),
        ("docs/SUMMARY.md", "- [Page](page.md)"),
        ("docs/page.md", PAGE),
        ("crates/x/listings/a.c", "// ANCHOR: solve\nint a;\n// ANCHOR_END: solve\n"),
        (file, text),
    ] {
        let path = checkout.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let built = build(checkout.path(), &checkout.path().join("target/book"));
    built.err().map_or(String::new(), |error| format!("{error:#}"))
}

#[test]
fn each_fault_fails_the_build_and_is_named() {
    assert_eq!(faults("docs/page.md", PAGE), "");
    for (file, text, phrase) in [
        ("docs/page.md", PAGE.replace("a.c:", "b.c:"), "cannot include"),
        ("docs/page.md", PAGE.replace(":solve", ":sol"), "has no `ANCHOR: sol`"),
        ("docs/page.md", PAGE.replace("[a.c]", ""), "needs a plain link"),
        ("docs/page.md", PAGE.replace("```c\n", "```c\nint b;\n"), "pasted"),
        ("docs/page.md", PAGE.replace("page.md#", "gone.md#"), "gone.html#page is broken"),
        ("docs/page.md", PAGE.replace("#page", "#gone"), "#gone is broken"),
        ("docs/page.md", format!("{PAGE}![](gone.svg)"), "gone.svg is broken"),
        ("docs/page.md", format!("{PAGE}[b](../crates/b.c)"), "b.c is broken"),
        ("crates/x/listings/a.c", "// ANCHOR: solve\nint a;".into(), "no `ANCHOR_END: solve`"),
        ("crates/x/listings/b.py", "pass".into(), "b.py: no page shows it"),
        ("README.md", "[a](docs/gone.md)".into(), "README.md: the link"),
        ("README.md", "[a](docs/page.md#gone)".into(), "README.md: the link"),
    ] {
        let faults = faults(file, &text);
        assert!(faults.contains(phrase), "no {phrase:?} in {faults:?}");
    }
}
