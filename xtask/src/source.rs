//! A source file, as the book and `cargo xtask show` present it.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail};

/// A file and its text.
pub struct Source {
    /// Its path in the checkout.
    pub file: String,
    /// With its anchor comments.
    pub text: String,
}

impl Source {
    /// Reads a file of the checkout at `root`.
    pub fn read(root: &Path, file: &str) -> anyhow::Result<Source> {
        let text = fs::read_to_string(root.join(file));
        Ok(Source {
            file: file.to_owned(),
            text: text.with_context(|| format!("cannot read {file}"))?,
        })
    }

    /// Its name, with no folder.
    pub fn name(&self) -> &str {
        self.file.rsplit('/').next().unwrap_or_default()
    }

    /// The path of its folder in the checkout.
    pub fn folder(&self) -> &str {
        self.file.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// All of it but the anchor comments.
    pub fn whole(&self) -> String {
        tidy(self.text.lines())
    }

    /// The lines between the two comments of an anchor, moved to the left margin.
    pub fn excerpt(&self, anchor: &str) -> anyhow::Result<String> {
        let lines: Vec<&str> = self.text.lines().collect();
        let find = |mark: &str| {
            let mark = format!("{mark}: {anchor}");
            let place = lines.iter().position(|line| line.ends_with(&mark));
            place.with_context(|| format!("{} has no `{mark}`", self.file))
        };
        let between = lines.get(find("ANCHOR")? + 1..find("ANCHOR_END")?).filter(|l| !l.is_empty());
        let between = between.with_context(|| format!("`{anchor}` in {} is empty", self.file))?;
        Ok(tidy(between.iter().copied()))
    }

    /// In Markdown, the text under a heading of the second level.
    pub fn section(&self, heading: &str) -> Option<String> {
        let text = self.whole();
        let section =
            text.split("\n## ").find_map(|it| it.strip_prefix(&format!("{heading}\n")))?;
        Some(section.trim().to_owned())
    }

    /// The commands that run it: the indented lines of the comment at its top.
    pub fn commands(&self) -> Vec<&str> {
        let comment = self.text.lines().take_while(|line| !line.is_empty());
        comment
            .filter_map(|line| line.strip_prefix("//     ").or(line.strip_prefix("#     ")))
            .collect()
    }
}

/// The index of the line that has this text. Fails if it is on no line, or on several.
pub fn only_line_with(text: &str, lines: &[&str]) -> anyhow::Result<usize> {
    match (0..lines.len()).filter(|&index| lines[index].contains(text)).collect::<Vec<_>>()[..] {
        [index] => Ok(index),
        ref all => bail!("{text:?} is on {} lines, and not on one", all.len()),
    }
}

fn tidy<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_anchor = |line: &str| line.contains("ANCHOR: ") || line.contains("ANCHOR_END: ");
    let lines: Vec<&str> = lines.filter(|line| !is_anchor(line)).collect();
    textwrap::dedent(&lines.join("\n")).trim_end().to_owned()
}

#[test]
fn an_excerpt_stands_at_the_margin_without_its_anchors() {
    let text = "a\n  // ANCHOR: x\n  b\n\n    c\n\n  // ANCHOR_END: x\nd\n".to_owned();
    let source = Source { file: "f".to_owned(), text };
    assert_eq!(source.excerpt("x").unwrap(), "b\n\n  c");
    assert_eq!(source.whole(), "a\n  b\n\n    c\n\nd");
}
