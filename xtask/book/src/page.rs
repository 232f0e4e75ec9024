//! One Markdown page: its code, its links, and what mdBook is given for it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::generate::pages::{self, Filled, Shown};
use anyhow::{bail, ensure};
use hanoi_run::TOOLCHAINS;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex_lite::Regex;
use xtask::workspace::resolve;

use crate::lines::Lines;
use crate::sections;

/// A page as it is committed.
pub struct Page {
    /// Its path in the checkout.
    pub path: String,
    /// Its text.
    pub markdown: String,
    filled: Filled,
}

/// A block of code.
pub struct Block {
    /// The words after the opening fence. The first is the language.
    pub tags: Vec<String>,
    /// What is between the fences.
    pub text: String,
}

impl Page {
    /// Reads the page at this path in the checkout at `root`.
    pub fn read(root: &Path, path: &str) -> anyhow::Result<Page> {
        let markdown = fs::read_to_string(root.join(path))?;
        Ok(Page { path: path.to_owned(), filled: pages::fill(root, path, &markdown)?, markdown })
    }

    /// The files that it shows.
    pub fn shown(&self) -> &[Shown] {
        &self.filled.shown
    }

    /// Where its links and pictures lead, as written. Other sites are left out.
    pub fn links(&self) -> Vec<String> {
        let target = |event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.to_string())
            }
            _ => None,
        };
        events(&self.markdown).filter_map(target).filter(|link| !link.contains("://")).collect()
    }

    /// Its links to files outside `docs/`, each with the file's path in the checkout.
    pub(crate) fn links_to_sources(&self) -> Vec<(String, String)> {
        let links = self.links().into_iter().map(|link| (resolve(&self.path, &link), link));
        links
            .filter(|(file, _)| !file.starts_with("docs/"))
            .map(|(file, link)| (link, file))
            .collect()
    }

    /// The blocks of code that come from no file.
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut open = None;
        for event in events(&self.filled.prose) {
            match (event, &mut open) {
                (Event::Start(Tag::CodeBlock(kind)), _) => {
                    let info =
                        if let CodeBlockKind::Fenced(info) = kind { info } else { "".into() };
                    let tags = info.split(' ').map(str::to_owned).collect();
                    open = Some(Block { tags, text: String::new() });
                }
                (Event::Text(text), Some(block)) => block.text += &text,
                (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
                _ => {}
            }
        }
        blocks
    }

    /// The page with the whole program and the named lines behind each excerpt, and with its links
    /// to sources turned to the book's copies.
    pub(crate) fn for_the_book(&self, lines: &BTreeMap<String, Lines>) -> anyhow::Result<String> {
        for Block { tags, text } in self.blocks() {
            let is_commands = ["console", "sh"].contains(&tags[0].as_str());
            ensure!(is_commands, "this code is pasted, not included:\n{text}");
        }
        if let Some(directive) = self.filled.stale.first() {
            bail!("`{directive}` is stale: run `cargo xtask generate`");
        }
        let mut markdown = sections::resume_after_listings(&self.markdown);
        for Shown { source, .. } in self.shown().iter().filter(|shown| shown.anchor.is_some()) {
            let file = format!("data-file=\"{}\"", source.file);
            let whole = attribute(&source.whole());
            let lines = attribute(&serde_json::to_string(&lines.get(&source.file))?);
            let more = format!("{file} data-whole=\"{whole}\" data-lines=\"{lines}\">");
            markdown = markdown.replace(&format!("{file}>"), &more);
        }
        // A browser unfolds a listing only for a link to something below its summary.
        let heading = Regex::new("<summary>(<h3 id=[^>]+>([^<]+)</h3>)</summary>")?;
        markdown = heading.replace_all(&markdown, "<summary>$2</summary>$1").into_owned();
        for (link, _) in self.links_to_sources() {
            let copy = link.replacen("../", "", 1);
            markdown = markdown.replace(&format!("]({link})"), &format!("]({copy})"));
        }
        Ok(format!("{markdown}\n\n{}\n", self.languages()))
    }

    /// Tells docs/assets/languages.js the languages, and whether this is the page of one of them.
    fn languages(&self) -> String {
        // Not a map, which would sort them.
        let names: Vec<String> = TOOLCHAINS
            .iter()
            .map(|language| format!("{:?}:{:?}", language.id, language.name))
            .collect();
        let names = attribute(&format!("{{{}}}", names.join(",")));
        let own =
            TOOLCHAINS.iter().find(|language| self.path == format!("docs/{}.md", language.id));
        let own =
            own.map_or(String::new(), |language| format!(" data-page-of=\"{}\"", language.id));
        format!("<div data-languages=\"{names}\"{own}></div>")
    }
}

/// On one line, because a blank line would end the HTML inside the Markdown.
fn attribute(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).replace('\n', "&#10;")
}

fn events(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}
