//! Gives the text after a set of listings back to its own section.
//!
//! Each listing has a heading, and mdBook's search files all text under the last heading above it.
//! So that text would be found under the last language, and the link would show that language.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// Repeats the section's heading, unseen, between each set of listings and the text that follows.
pub fn resume_after_listings(markdown: &str) -> String {
    let mut places = Vec::new();
    let mut title = String::new();
    let mut is_in_heading = false;
    // How many `div` elements of a set of listings are open.
    let mut depth = 0;
    // Where the last set has ended, until a heading or some text follows it.
    let mut end = None;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Html(line) if depth > 0 || line.starts_with("<div class=\"listings") => {
                depth = depth + line.matches("<div").count() - line.matches("</div>").count();
                end = (depth == 0).then_some(range.end);
            }
            Event::Start(Tag::Heading { .. }) if depth == 0 => {
                (title, is_in_heading, end) = (String::new(), true, None);
            }
            Event::End(TagEnd::Heading(_)) => is_in_heading = false,
            Event::Text(text) | Event::Code(text) if is_in_heading => title += &text,
            Event::Text(_) => places.extend(end.take().map(|end| (end, title.clone()))),
            _ => {}
        }
    }
    let mut markdown = markdown.to_owned();
    for (index, (place, title)) in places.iter().enumerate().rev() {
        let (number, title) = (index + 1, html_escape::encode_text(title));
        let heading =
            format!("<h3 id=\"after-listings-{number}\" class=\"resumed\">{title}</h3>\n");
        markdown.insert_str(*place, &heading);
    }
    markdown
}

#[test]
fn only_text_that_follows_listings_gets_its_heading_again() {
    let group = "<div class=\"listings\">\n<div>\n\nnote\n\n</div>\n</div>\n";
    let page = |heading: &str| format!("# A\n\n{group}\n## `b` & c\n\n{group}{heading}\ntext\n");
    assert_eq!(
        resume_after_listings(&page("")),
        page("<h3 id=\"after-listings-1\" class=\"resumed\">b &amp; c</h3>\n")
    );
}
