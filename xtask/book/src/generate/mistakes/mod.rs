//! The table of mistakes: who notices each program in `docs/mistakes/` first.

mod cell;
mod trial;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, bail};
use hanoi_run::{NotBuilt, TOOLCHAINS, Toolchain};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use cell::Cell;
use xtask::workspace::{GENERATED, root};

/// The table's name in [`GENERATED`].
pub const FILE: &str = "mistakes.md";
/// What the runs showed. It lets a machine that lacks a toolchain fill in the pages.
const RECORD: &str = "mistakes.json";

/// The name of each row's programs, its title, and what they print without the mistake.
const ROWS: [(&str, &str, &str); 8] = [
    ("peg-as-count", "A peg in place of a number", "2"),
    ("swapped-pegs", "The goal and the spare are swapped", "From A to C, with B as the spare"),
    ("no-base-case", "The base case is missing", "7"),
    ("forgotten-case", "Peg C has no case", "goal"),
    ("empty-peg", "A disk from an empty peg", "The peg is empty"),
    ("saved-board", "A board saved without a copy", "3 disks were on A"),
    ("changed-in-loop", "A tower changed inside a loop", "6"),
    ("local-list", "A reference to a local list", "A to C"),
];

/// The column of each language, by its id.
#[derive(Default, Deserialize, Serialize)]
pub struct Record(pub BTreeMap<String, Column>);

/// What one toolchain made of every row.
#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct Column {
    /// The versions of the tools. Other versions may word their messages otherwise.
    pub made_with: String,
    /// By the name of the row.
    pub cells: BTreeMap<String, Cell>,
}

impl Record {
    /// The record that is committed.
    pub fn read(root: &Path) -> anyhow::Result<Record> {
        let text = fs::read_to_string(root.join(GENERATED).join(RECORD));
        Ok(text.map_or(Ok(Record::default()), |text| serde_json::from_str(&text))?)
    }

    /// Runs every program that this machine can run. Returns the name of each language whose
    /// column stays as it was, and why.
    pub fn refresh(&mut self) -> anyhow::Result<Vec<(&'static str, &'static str)>> {
        let columns: Vec<_> = TOOLCHAINS.par_iter().with_max_len(1).map(column).collect();
        let mut skipped = Vec::new();
        for (language, column) in TOOLCHAINS.iter().zip(columns) {
            match column {
                Ok(column) => _ = self.0.insert(language.id.to_owned(), column),
                Err(NotBuilt::Skipped(why)) => skipped.push((language.name, why)),
                Err(NotBuilt::Failed(message) | NotBuilt::Error(message)) => bail!(message),
            }
        }
        Ok(skipped)
    }

    /// Writes the record and the table.
    pub fn write(&self) -> anyhow::Result<()> {
        let folder = root().join(GENERATED);
        fs::write(folder.join(FILE), self.table()?)?;
        Ok(fs::write(folder.join(RECORD), serde_json::to_string_pretty(self)? + "\n")?)
    }

    pub(crate) fn cell(&self, row: &str, language: &Toolchain) -> anyhow::Result<&Cell> {
        let cell = self.0.get(language.id).and_then(|column| column.cells.get(row));
        cell.with_context(|| {
            format!("the table of mistakes needs {row} to be run in {}", language.name)
        })
    }

    /// The table, for the page that has the programs.
    pub fn table(&self) -> anyhow::Result<String> {
        let table = self.table_of(Cell::summary)?;
        let versions: Vec<_> =
            TOOLCHAINS.iter().map(|it| self.0[it.id].made_with.as_str()).collect();
        Ok(format!(
            "<!-- Written by `cargo xtask generate`. -->\n\n{table}\n\nThe table was made with {}.\n",
            versions.join(", ")
        ))
    }

    /// The table with only who notices first, for a page that does not have the programs.
    pub(crate) fn verdicts(&self) -> anyhow::Result<String> {
        self.table_of(|cell, _| cell.verdict().to_owned())
    }

    /// `words` gets each cell, and the link to its program.
    fn table_of(&self, words: impl Fn(&Cell, &str) -> String) -> anyhow::Result<String> {
        let mut markdown = String::from("| mistake |");
        markdown.extend(TOOLCHAINS.iter().map(|language| format!(" {} |", language.name)));
        markdown += &format!("\n|{}", " --- |".repeat(TOOLCHAINS.len() + 1));
        for (number, (row, title, _)) in (1..).zip(ROWS) {
            markdown += &format!("\n| {number}. {title} |");
            for language in TOOLCHAINS {
                let link = format!("#{row}-{}", language.id);
                markdown += &format!(" {} |", words(self.cell(row, language)?, &link));
            }
        }
        Ok(markdown)
    }
}

fn column(language: &Toolchain) -> Result<Column, NotBuilt> {
    let made_with = trial::versions(language)?;
    let cell =
        |&(row, _, right): &(&str, _, _)| Ok((row.to_owned(), trial::run(row, right, language)?));
    Ok(Column { made_with, cells: ROWS.par_iter().map(cell).collect::<Result<_, NotBuilt>>()? })
}
