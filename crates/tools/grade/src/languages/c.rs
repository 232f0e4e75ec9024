//! C and C++.

use crate::files::{File, find};
use crate::project::Project;

/// A call that has the wrong types would otherwise compile, and then look like the student's fault.
const C_CALL: &str = r#"#include <stdio.h>
#include <stdlib.h>
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
int main(int hanoi_count, char **hanoi_words) {
    char *position = hanoi_words[hanoi_count - 1];
    int n = atoi(position);
"#;

const CPP_CALL: &str = r#"#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
int main(int hanoi_count, char **hanoi_words) {
    std::string position = hanoi_words[hanoi_count - 1];
    int n = std::atoi(position.c_str());
"#;

pub fn prepare(project: &mut Project) {
    let (language, main) = (project.main().language(), project.main().code());
    project.has_any_status = language == "c" && find(r"\bvoid\s+main\b", &main).is_some();
    // gcc takes `main.C` for C++.
    project.files.iter_mut().for_each(File::lower_extension);
    let folders =
        project.files.iter().filter_map(|it| Some(format!("-I./{}", it.path.strip_suffix('/')?)));
    project.flags = ["-O0", "-I.", "-lm", "-DONLINE_JUDGE"]
        .map(str::to_owned)
        .into_iter()
        .chain(folders)
        .collect();
    project.files.push(File::new(&format!("hanoi-start.{language}"), include_str!("start.c")));
}

pub fn add_call(project: &mut Project, code: &str) {
    let File { path, .. } = project.main();
    let language = project.main().language();
    let start = if language == "c" { C_CALL } else { CPP_CALL };
    let text = format!(
        "#define main hanoi_unused_main\n#include \"{path}\"\n#undef main\n\
         {start}#line 1 \"--call\"\n{code}\n;\nreturn 0;\n}}\n"
    );
    project.start_in(&format!("hanoi-call.{language}"), &text);
    project.has_any_status = false;
}
