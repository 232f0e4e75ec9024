//! The notes on a listing in one language, each with the part of the code that it explains.

use anyhow::{Context, ensure};
use xtask::parts::{Content, Part};
use xtask::source::Source;

/// With more notes than these, the code that they explain is no longer on the screen.
const MOST_FOR_A_PART: usize = 4;
const MOST_FOR_AN_ONLY_PART: usize = 5;

/// The Markdown below the code: for each part, an element with its title and its notes.
/// docs/assets/parts.js moves the lines from `data-start` to `data-end` into that element.
pub fn by_part(notes: &Source, heading: &str, parts: &[Part]) -> anyhow::Result<String> {
    let section = notes.section(heading).unwrap_or_default();
    let lists =
        lists(&section, parts).with_context(|| format!("{}, `## {heading}`", notes.file))?;
    let elements = parts.iter().zip(lists).map(|(part, list)| element(part, list));
    Ok(elements.collect::<Vec<_>>().join("\n"))
}

/// The notes of each part, which may be empty.
fn lists<'a>(section: &'a str, parts: &[Part]) -> anyhow::Result<Vec<&'a str>> {
    let names: Vec<&str> = parts.iter().map(|part| part.name.as_str()).collect();
    let mut pieces = section.split("### ");
    let above_the_headings = pieces.next().unwrap_or_default().trim();
    let (mut lists, most) = if parts.len() == 1 {
        (vec![above_the_headings], MOST_FOR_AN_ONLY_PART)
    } else {
        ensure!(
            above_the_headings.is_empty(),
            "a note has no part. Put it under one of these headings: ### {}",
            names.join(", ### ")
        );
        (vec![""; parts.len()], MOST_FOR_A_PART)
    };
    for piece in pieces {
        let (name, list) = piece.split_once('\n').unwrap_or((piece, ""));
        let index = names.iter().position(|other| *other == name);
        let index = index.with_context(|| format!("parts.toml has no part called `{name}`"))?;
        ensure!(lists[index].is_empty(), "`### {name}` is there twice");
        lists[index] = list.trim();
    }
    for (name, list) in names.iter().zip(&lists) {
        let count = list.lines().filter(|line| line.starts_with("- ")).count();
        ensure!(count <= most, "the part `{name}` has {count} notes, and may have only {most}");
    }
    Ok(lists)
}

fn element(Part { name, title, content }: &Part, list: &str) -> String {
    let (lines, why_nothing) = match content {
        Content::Lines(lines) => {
            (format!(" data-start=\"{}\" data-end=\"{}\"", lines.start, lines.end), "")
        }
        Content::Nothing(why) => (String::new(), why.as_str()),
    };
    let text: String = [why_nothing, list]
        .iter()
        .filter(|text| !text.is_empty())
        .map(|text| format!("\n\n{text}"))
        .collect();
    // On a git host the code is whole, so a title with no notes would stand above nothing.
    let caption = title.as_ref().filter(|_| !text.is_empty());
    let caption = caption.map_or(String::new(), |title| format!("\n\n**{title}**"));
    let title = title.as_ref().map_or(String::new(), |title| {
        format!(" data-title=\"{}\"", html_escape::encode_double_quoted_attribute(title))
    });
    format!("<div data-part=\"{name}\"{title}{lines}>{caption}{text}\n\n</div>")
}
