//! `{{#include file}}` and `{{#include file:anchor}}`, each on a line of its own. mdBook has the
//! same, but it makes an empty block of a missing anchor and only logs a missing file.

use anyhow::Context;

/// One such line.
pub struct Include<'a> {
    pub file: &'a str,
    anchor: Option<&'a str>,
}

impl<'a> Include<'a> {
    pub fn parse(line: &'a str) -> Option<Include<'a>> {
        let target = line.trim().strip_prefix("{{#include ")?.strip_suffix("}}")?;
        Some(match target.split_once(':') {
            Some((file, anchor)) => Include { file, anchor: Some(anchor) },
            None => Include { file: target, anchor: None },
        })
    }

    /// The wanted part of the file's text, at the left margin and with no anchor comments.
    pub fn cut(&self, text: &str) -> anyhow::Result<String> {
        let mut lines: Vec<&str> = text.lines().collect();
        if let Some(anchor) = self.anchor {
            let find = |mark: &str| {
                let mark = format!("{mark}: {anchor}");
                let place = lines.iter().position(|line| line.ends_with(&mark));
                place.with_context(|| format!("{} has no `{mark}`", self.file))
            };
            let between = lines.get(find("ANCHOR")?..find("ANCHOR_END")?);
            lines = between.with_context(|| format!("`{anchor}` ends before it starts"))?.to_vec();
        }
        lines.retain(|line| !line.contains("ANCHOR: ") && !line.contains("ANCHOR_END: "));
        let indent = |line: &&str| line.find(|c| c != ' ');
        let margin = lines.iter().filter_map(indent).min();
        let margin = margin.with_context(|| format!("nothing of {} is included", self.file))?;
        let lines: Vec<&str> = lines.iter().map(|line| line.get(margin..).unwrap_or("")).collect();
        Ok(lines.join("\n").trim_end().to_owned())
    }
}

#[test]
fn an_excerpt_stands_at_the_margin_without_its_anchors() {
    let text = "a\n  // ANCHOR: x\n  b\n\n    c\n\n  // ANCHOR_END: x\nd\n";
    let cut = |line| Include::parse(line).unwrap().cut(text).unwrap();
    assert_eq!(cut("{{#include f:x}}"), "b\n\n  c");
    assert_eq!(cut("{{#include f}}"), "a\n  b\n\n    c\n\nd");
}
