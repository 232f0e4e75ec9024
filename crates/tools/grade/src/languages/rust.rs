//! Rust.

use crate::files::places;
use crate::project::Project;

/// Counting up to `n` lets it take whichever integer type the function wants.
const CALL: &str = "
#[allow(warnings)]
fn main() {
    let hanoi_word = std::env::args().last().unwrap();
    let (position, mut n) = (hanoi_word.as_str(), 0);
    for _ in 0..position.parse().unwrap_or(0usize) {
        n += 1;
    }
";

pub fn add_call(project: &mut Project, code: &str) {
    for main in places(r"\bfn\s+main\b", &project.main().code()).into_iter().rev() {
        project.insert(main.end, "_unused");
    }
    project.insert(project.main().bytes.len(), &format!("{CALL}    {code}\n    ;\n}}\n"));
}
