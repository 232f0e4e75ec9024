//! Python and JavaScript. A script of ours loads the student's, and then runs the code of `--call`.

use crate::files::File;
use crate::project::Project;

pub fn add_python_call(project: &mut Project, code: &str) {
    start_in(project, "hanoi-call.py", include_str!("call.py"), code);
}

pub fn add_javascript_call(project: &mut Project, code: &str) {
    if project.main().bytes.starts_with(b"#!") {
        project.insert(0, "//");
    }
    // Only code inside the file can see its functions. On the first line, it changes no line number.
    project.insert(0, "globalThis.hanoiCall = (hanoiCode, n, position) => eval(hanoiCode); ");
    start_in(project, "hanoi-call.cjs", include_str!("call.cjs"), code);
}

fn start_in(project: &mut Project, name: &str, script: &str, code: &str) {
    let task = format!("{}\n{code}", project.main().path);
    project.files.push(File::new("hanoi-call.txt", task));
    project.start_in(name, script);
}
