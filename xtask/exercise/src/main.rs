//! `cargo xtask exercise`: grades a learner's answer to an exercise.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, bail, ensure};
use hanoi_grade::{Grader, Submission};
use hanoi_judge::{Outcome, judge};
use hanoi_run::{Limits, Toolchain};
use hanoi_sandbox::Sandbox;
use hanoi_terminal::{print, table};
use xtask::task::{ExerciseArgs as Args, Task};
use xtask::workspace::root;
use xtask_exercise::{Copy, EXERCISES, Exercise, Written, save_language, saved_language};

fn main() -> ExitCode {
    xtask::main(|task| match task {
        Task::Exercise(args) => run(&args),
        _ => bail!("start this with `cargo xtask`"),
    })
}

/// Each exercise that has the learner's language, with the language to do it in.
fn exercises(
    own: Option<&'static Toolchain>,
) -> impl Iterator<Item = (&'static Exercise, &'static Toolchain)> {
    let all = EXERCISES.iter().map(move |it| (it, own.unwrap_or(it.usual_language())));
    all.filter(|(exercise, language)| exercise.has(language))
}

fn suggest(own: Option<&Toolchain>, exercise: &Exercise) -> String {
    let flag = own.map_or(String::new(), |language| format!(" --lang {}", language.id));
    format!("Next: cargo xtask exercise {}{flag}", exercise.name)
}

/// Lists the exercises, or runs one and says whether it passed.
fn run(args: &Args) -> anyhow::Result<bool> {
    let own = args.lang.or_else(saved_language);
    let Some(name) = &args.name else { return print_list(own).map(|()| true) };
    let exercise = EXERCISES.iter().find(|exercise| exercise.answers_to(name));
    let exercise = exercise.with_context(|| {
        format!("there is no exercise {name:?}; `cargo xtask exercise` lists them")
    })?;
    let (usual, name) = (exercise.usual_language(), exercise.name);
    let language = args.lang.or(own.filter(|it| exercise.has(it))).unwrap_or(usual);
    let others: Vec<&str> = exercise.languages().iter().map(|it| it.name).collect();
    ensure!(
        exercise.has(language),
        "{name} is not in {}, but only in {}: {}",
        language.name,
        others.join(", "),
        exercise.command(usual)
    );
    if args.solution {
        return grade_solution(exercise, language);
    }
    // An exercise that has only one language says nothing of the learner's choice.
    if args.lang.is_some() && others.len() > 1 {
        save_language(language)?;
    }
    let copy = Copy::of(exercise, language);
    let shown = &copy.shown;
    loop {
        match copy.update()? {
            Some(Written::New) => print(format!("Your own copy to edit is {shown}"))?,
            Some(Written::FromDocs) => {
                print(format!("Your edit in docs/exercises is now also in {shown}"))?;
            }
            None => {}
        }
        let text = fs::read(&copy.path)?;
        if grade(exercise, language, &copy.path, shown)? {
            copy.mark_as_done(&text)?;
            if let Some((next, _)) = exercises(own).skip_while(|it| it.0.name != name).nth(1) {
                print(suggest(own, next))?;
            }
            return Ok(true);
        }
        if !args.watch {
            return Ok(false);
        }
        print("\nWaiting for you to save the file. Ctrl-C stops.\n")?;
        // While an editor saves, the file may be missing or empty for a moment.
        while !(copy.path.exists() && copy.text().is_some_and(|now| now != text && !now.is_empty()))
        {
            thread::sleep(Duration::from_millis(50));
        }
    }
}

/// The checkout holds the solution only in the exercise's usual language.
fn grade_solution(exercise: &Exercise, language: &Toolchain) -> anyhow::Result<bool> {
    let mut file = exercise.file("solution", language);
    if !root().join(&file).exists() {
        file = file.replacen("docs/exercises", "target/solutions", 1);
        fs::create_dir_all(root().join(&file).with_file_name(""))?;
        fs::write(root().join(&file), exercise.programs(&root(), language)?.solution)?;
    }
    grade(exercise, language, &root().join(&file), &file)
}

/// `shown` is the path as the learner would type it.
fn grade(
    exercise: &Exercise,
    language: &Toolchain,
    path: &Path,
    shown: &str,
) -> anyhow::Result<bool> {
    let scratch = root().join("target/exercises");
    fs::create_dir_all(&scratch)?;
    let (assignment, sandbox) =
        (&exercise.goal.assignment(language.id), &Sandbox::unconfined(&scratch));
    let evidence =
        Grader { assignment, limits: Limits::RUN, flags: &exercise.flags(language), sandbox }
            .submission(&Submission::at(path));
    let judgement = judge(assignment, &evidence);
    let has_passed = judgement.outcome == Outcome::Passed;
    print(match has_passed {
        true => format!("{shown} passes."),
        false => format!(
            "{shown} does not pass yet.\n{}\nThe task and a hint: {}/README.md",
            judgement.feedback(),
            exercise.folder()
        ),
    })?;
    Ok(has_passed)
}

fn print_list(own: Option<&'static Toolchain>) -> anyhow::Result<()> {
    let (mut rows, mut next) = (Vec::new(), None);
    for (exercise, language) in exercises(own) {
        let is_done = Copy::of(exercise, language).is_done();
        let mark = if is_done { "done" } else { "" };
        rows.push([exercise.name, language.name, &exercise.title()?, mark].map(str::to_owned));
        next = next.or((!is_done).then_some(exercise));
    }
    print(table(rows))?;
    Ok(print(format!("\n{}", next.map_or("All done.".to_owned(), |next| suggest(own, next))))?)
}
