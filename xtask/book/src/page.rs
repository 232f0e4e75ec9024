//! One Markdown page: what it shows, what it links to, and what mdBook is given for it.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::include::Include;

/// A page as it is written.
pub struct Page<'a> {
    /// The top folder of the checkout.
    pub root: &'a Path,
    /// The page's path in the checkout.
    pub path: PathBuf,
    /// Its text.
    pub markdown: String,
}

/// A block of code.
pub struct Block {
    /// The words after the opening fence. The first is the language.
    pub tags: Vec<String>,
    /// What is between the fences.
    pub text: String,
}

impl<'a> Page<'a> {
    /// Reads the page at this path in the checkout.
    pub fn read(root: &'a Path, path: &Path) -> anyhow::Result<Page<'a>> {
        let markdown = fs::read_to_string(root.join(path))?;
        Ok(Page { root, path: path.to_owned(), markdown })
    }

    /// The files that it includes, as paths in the checkout.
    pub fn included(&self) -> Vec<PathBuf> {
        let includes = self.markdown.lines().filter_map(Include::parse);
        includes.map(|include| self.resolve(include.file)).collect()
    }

    /// The files that it links to, as paths in the checkout.
    pub fn linked(&self) -> Vec<PathBuf> {
        self.links().iter().map(|link| self.resolve(link)).collect()
    }

    /// Where its links and pictures lead, as written. Other sites are left out.
    pub fn links(&self) -> Vec<String> {
        let target = |event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.to_string())
            }
            _ => None,
        };
        self.events().filter_map(target).filter(|link| !link.contains("://")).collect()
    }

    /// Its blocks of code.
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut open = None;
        for event in self.events() {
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

    /// The page with its includes filled in, and its links to sources turned to the book's copies.
    pub(crate) fn for_the_book(&self) -> anyhow::Result<String> {
        for Block { tags, text } in self.blocks() {
            let is_commands = ["console", "sh"].contains(&tags[0].as_str());
            let is_included = text.lines().all(|line| Include::parse(line).is_some());
            ensure!(is_commands || is_included, "this code is pasted, not included:\n{text}");
        }
        let linked = self.linked();
        // Included Markdown is no page of the book, so its link leads to the `#figures` around it.
        let mut relinks = Vec::new();
        let mut markdown = String::new();
        for line in self.markdown.lines() {
            match Include::parse(line) {
                None => markdown += line,
                Some(include) => {
                    let file = self.resolve(include.file);
                    let text = fs::read_to_string(self.root.join(&file))
                        .with_context(|| format!("cannot include {}", include.file))?;
                    ensure!(linked.contains(&file), "{} needs a plain link too", include.file);
                    if include.file.ends_with(".md") {
                        relinks.push((include.file.to_owned(), "#figures".to_owned()));
                    }
                    markdown += &include.cut(&text)?;
                }
            }
            markdown += "\n";
        }
        for link in self.links().into_iter().filter(|l| !self.resolve(l).starts_with("docs")) {
            relinks.push((link.clone(), link.replacen("../", "", 1)));
        }
        for (old, new) in relinks {
            markdown = markdown.replace(&format!("]({old})"), &format!("]({new})"));
        }
        Ok(markdown)
    }

    fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.markdown, Options::ENABLE_TABLES)
    }

    /// The path in the checkout of a file that the page names.
    fn resolve(&self, link: &str) -> PathBuf {
        let mut path = self.path.with_file_name("");
        for part in Path::new(link).components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                Component::CurDir => {}
                part => path.push(part),
            }
        }
        path
    }
}
