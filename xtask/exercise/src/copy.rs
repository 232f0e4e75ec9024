//! The learner's own copy of an exercise, in a folder that git ignores.

use std::path::PathBuf;
use std::{env, fs, io};

use hanoi_run::Toolchain;
use xtask::workspace::root;

use crate::list::Exercise;

/// One exercise in one language.
pub struct Copy {
    /// The file to edit.
    pub path: PathBuf,
    /// The file in `docs/exercises/`, which some learners edit instead.
    in_place: PathBuf,
    /// What the copy held when this tool last wrote it.
    original: PathBuf,
    /// The text that has passed.
    passed: PathBuf,
    /// The exercise as the project has it.
    unedited: Vec<u8>,
}

/// Why [`Copy::update`] has written the copy.
pub enum Written {
    /// There was none.
    New,
    /// The learner has edited the file in `docs/exercises/`, and not the copy.
    FromDocs,
}

impl Copy {
    /// It need not exist yet.
    pub fn of(exercise: &Exercise, language: &Toolchain) -> anyhow::Result<Copy> {
        // The tests set this, so that they neither see nor touch a learner's work.
        let top = env::var_os("HANOI_EXERCISES_IN").map_or_else(root, PathBuf::from);
        let path = top.join(exercise.copy(language));
        let mark = |name: &str| match language.id == exercise.usual_language().id {
            true => path.with_file_name(name),
            false => path.with_file_name(format!("{name}-{}", language.id)),
        };
        Ok(Copy {
            in_place: top.join(exercise.file("exercise", language)),
            original: mark(".original"),
            passed: mark(".passed"),
            unedited: exercise.programs(&root(), language)?.exercise.into_bytes(),
            path,
        })
    }

    /// The learner's answer: the copy, unless only the file in `docs/exercises/` has a new edit.
    pub fn text(&self) -> Option<Vec<u8>> {
        let [copy, original, in_place] =
            [&self.path, &self.original, &self.in_place].map(|path| fs::read(path).ok());
        let edit = in_place.filter(|text| *text != self.unedited);
        if copy.is_none() || copy == original { edit.or(copy) } else { copy }
    }

    /// Puts the answer into the copy. A copy that the learner has edited is never overwritten.
    pub fn update(&self) -> io::Result<Option<Written>> {
        let (answer, copy) = (self.text(), fs::read(&self.path).ok());
        if answer.is_some() && answer == copy {
            return Ok(None);
        }
        fs::create_dir_all(self.path.with_file_name(""))?;
        for path in [&self.original, &self.path] {
            fs::write(path, answer.as_ref().unwrap_or(&self.unedited))?;
        }
        Ok(Some(if answer.is_some() { Written::FromDocs } else { Written::New }))
    }

    /// Remembers that this text has passed.
    pub fn mark_as_done(&self, text: &[u8]) -> io::Result<()> {
        fs::write(&self.passed, text)
    }

    /// Whether the answer is still the text that passed.
    pub fn is_done(&self) -> bool {
        fs::read(&self.passed).is_ok_and(|passed| Some(passed) == self.text())
    }
}
