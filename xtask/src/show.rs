//! `cargo xtask show`: one listing in two languages, side by side.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use hanoi_run::{TOOLCHAINS, Toolchain};

use crate::listing;
use crate::listing::DEFAULT_PAIR;
use crate::source::Source;
use crate::workspace::root;

const GUTTER: &str = " | ";

/// The command line.
#[derive(clap::Args)]
pub struct Args {
    /// A technique, or one of the further listings
    #[arg(value_parser = PossibleValuesParser::new(listing::names()), ignore_case = true)]
    name: String,
    /// Two languages, or one to put beside Rust [default: rust cpp]
    #[arg(value_name = "LANG", num_args = 0..=2, value_parser = listing::language_names(), ignore_case = true)]
    languages: Vec<&'static Toolchain>,
}

/// Prints the two excerpts.
pub fn run(args: &Args) -> anyhow::Result<()> {
    let name = args.name.to_lowercase();
    let usual =
        DEFAULT_PAIR.map(|id| TOOLCHAINS.iter().find(|it| it.id == id).expect("it is an id"));
    let pair = match args.languages[..] {
        [left, right] => [left, right],
        [right] if right.id != usual[0].id => [usual[0], right],
        _ => usual,
    };
    let [left, right] = pair.map(|language| {
        let source = Source::read(&root(), &listing::file(&root(), &name, language)?)?;
        let excerpt = source.excerpt(listing::anchor(&name))?;
        anyhow::Ok(format!("{}\n{}\n\n{excerpt}", language.name, source.file))
    });
    let width = console::Term::stdout().size_checked().map_or(usize::MAX, |size| size.1.into());
    Ok(io::stdout().write_all(columns(&left?, &right?, width).as_bytes())?)
}

/// If the two texts do not fit in `width`, their long lines are wrapped.
fn columns(left: &str, right: &str, width: usize) -> String {
    let widest = |text: &str| text.lines().map(str::len).max().unwrap_or(0);
    let room = width.saturating_sub(GUTTER.len());
    let left_width = widest(left).min((room / 2).max(room.saturating_sub(widest(right))));
    let (left, right) = (wrap(left, left_width), wrap(right, room - left_width));
    let row = |index: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        format!("{left:left_width$}{GUTTER}{right}").trim_end().to_owned() + "\n"
    };
    (0..left.len().max(right.len())).map(row).collect()
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let wrap_line = |line: &str| {
        let indent = " ".repeat((line.len() - line.trim_start().len() + 4).min(width / 2));
        let parts = textwrap::wrap(line, textwrap::Options::new(width).subsequent_indent(&indent));
        parts.into_iter().map(String::from).collect::<Vec<_>>()
    };
    text.lines().flat_map(wrap_line).collect()
}

#[test]
fn long_lines_wrap_only_in_a_narrow_terminal() {
    let (left, right) = ("f(one, two, three)\n\nx", "g(four, five, six)");
    assert_eq!(
        columns(left, right, 39),
        "f(one, two, three) | g(four, five, six)\n                   |\nx                  |\n"
    );
    assert_eq!(
        columns(left, right, 29),
        "f(one, two,   | g(four, five,\n    three)    |     six)\n              |\nx             |\n"
    );
}
