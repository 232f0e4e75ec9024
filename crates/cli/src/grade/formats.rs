//! Grades as a table, CSV, JSON or Gradescope's results.json.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};

use hanoi_judge::{CaseResult, Diagnosis, Judgement, Outcome};
use hanoi_terminal::printable;
use serde_json::json;

const FIELDS: [&str; 6] = ["submission", "language", "result", "diagnosis", "passed", "total"];

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    Gradescope,
}

#[derive(Clone)]
pub struct Row {
    pub submission: String,
    pub judgement: Judgement,
}

impl Row {
    /// The whole feedback, under a line with the result.
    pub fn letter(&self) -> String {
        let [name, _, result, diagnosis, passed, total] = self.fields();
        let diagnosis = if diagnosis.is_empty() { diagnosis } else { format!(" ({diagnosis})") };
        let score = match self.judgement.outcome {
            Outcome::Review => "a person must look at this".to_owned(),
            _ => format!("{passed} of {total} cases"),
        };
        format!("{name}: {result}{diagnosis}, {score}\n{}", self.judgement.feedback())
    }

    fn fields(&self) -> [String; 6] {
        let Row { submission, judgement } = self;
        [
            printable(submission),
            judgement.language.clone().unwrap_or_default(),
            judgement.outcome.to_string(),
            word(judgement.diagnosis).unwrap_or_default(),
            judgement.passed().to_string(),
            judgement.cases.len().to_string(),
        ]
    }
}

fn word(diagnosis: Option<Diagnosis>) -> Option<String> {
    diagnosis.as_ref().map(Diagnosis::to_string)
}

/// `is_a_class` even if only one row of several is finished.
pub fn print(format: Format, rows: &[Row], is_a_class: bool) -> io::Result<()> {
    let mut out = Vec::new();
    match (format, rows) {
        (_, []) => return Ok(()),
        (Format::Text, [row]) if !is_a_class => writeln!(out, "{}", row.letter()),
        (Format::Text, _) => table(rows, &mut out),
        (Format::Csv, _) => out.write_all(&csv(rows)?),
        (Format::Json, _) => rows.iter().try_for_each(|row| writeln!(out, "{}", json(row))),
        (Format::Gradescope, [row, ..]) => writeln!(out, "{:#}", gradescope(row)),
    }?;
    hanoi_terminal::print(String::from_utf8_lossy(&out).trim_end())
}

fn table(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    let lines = [FIELDS.map(str::to_owned)].into_iter().chain(rows.iter().map(Row::fields));
    writeln!(out, "{}", hanoi_terminal::table(lines))?;
    writeln!(
        out,
        "\n{} submissions: {}",
        rows.len(),
        counted(rows.iter().map(|row| row.judgement.outcome))
    )?;
    let mut reviews: Vec<&Row> =
        rows.iter().filter(|row| row.judgement.outcome == Outcome::Review).collect();
    reviews.sort_by_key(|row| row.judgement.diagnosis);
    if !reviews.is_empty() {
        writeln!(
            out,
            "For review: {}",
            counted(reviews.iter().filter_map(|row| row.judgement.diagnosis))
        )?;
    }
    for row in reviews {
        writeln!(out, "Look at {}. {}", printable(&row.submission), row.judgement.summary)?;
    }
    let by_pegs = rows.iter().filter(|row| row.judgement.lacks_disk_numbers);
    let by_pegs: Vec<String> = by_pegs.map(|row| printable(&row.submission)).collect();
    if !by_pegs.is_empty() {
        writeln!(out, "Passed with no disk numbers checked: {}", by_pegs.join(", "))?;
    }
    Ok(())
}

/// Such as "2 passed, 1 failed".
fn counted(kinds: impl Iterator<Item: Ord + Display>) -> String {
    let mut counts = BTreeMap::new();
    kinds.for_each(|kind| *counts.entry(kind).or_insert(0) += 1);
    counts.iter().map(|(kind, count)| format!("{count} {kind}")).collect::<Vec<_>>().join(", ")
}

fn csv(rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(FIELDS)?;
    for mut fields in rows.iter().map(Row::fields) {
        fields[0] = without_formulas(&fields[0]);
        writer.write_record(fields)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// With "./" in front, a name is still the same path. In many countries, a spreadsheet also starts a
/// new cell after a semicolon.
fn without_formulas(name: &str) -> String {
    let safe = |cell: &str| {
        let text = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if text.starts_with(FORMULA_SIGNS) { format!("./{cell}") } else { cell.to_owned() }
    };
    name.split(';').map(safe).collect::<Vec<_>>().join(";")
}

fn json(Row { submission, judgement }: &Row) -> serde_json::Value {
    let case = |case: &CaseResult| {
        json!({
            "input": case.input,
            "result": case.outcome.to_string(),
            "diagnosis": word(case.diagnosis),
            "summary": case.summary,
        })
    };
    json!({
        "submission": submission,
        "language": judgement.language,
        "result": judgement.outcome.to_string(),
        "diagnosis": word(judgement.diagnosis),
        "passed": judgement.passed(),
        "total": judgement.cases.len(),
        "summary": judgement.summary,
        "mistakes": judgement.mistakes,
        "cases": judgement.cases.iter().map(case).collect::<Vec<_>>(),
    })
}

/// One point for each case. Gradescope needs a score even where a person has yet to look.
fn gradescope(row: &Row) -> serde_json::Value {
    let is_final = row.judgement.outcome != Outcome::Review;
    let test = |case: &CaseResult| {
        let passed = case.diagnosis.is_none();
        let status = if passed { "passed" } else { "failed" };
        json!({ "name": case.name, "score": u8::from(passed), "max_score": 1, "status": status, "output": case.summary })
    };
    let note = if is_final { "" } else { "This score is not final.\n" };
    json!({
        "score": row.judgement.passed(),
        "output": format!("{note}{}", row.letter()),
        "output_format": "text",
        "test_output_format": "text",
        "tests": row.judgement.cases.iter().filter(|_| is_final).map(test).collect::<Vec<_>>(),
    })
}
