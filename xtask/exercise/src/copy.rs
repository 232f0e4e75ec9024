//! The learner's own copy of an exercise, in a folder that git ignores.

use std::path::PathBuf;
use std::{env, fs, io};

use hanoi_run::Toolchain;
use xtask::workspace::{entries, root};

use crate::list::Exercise;

const FOLDER: &str = "my-exercises";

/// The tests set this, so that they neither see nor touch a learner's work.
fn learners_top() -> PathBuf {
    env::var_os("HANOI_EXERCISES_IN").map_or_else(root, PathBuf::from)
}

/// The language that the learner has last asked for.
pub fn saved_language() -> Option<&'static Toolchain> {
    let id = fs::read_to_string(learners_top().join(FOLDER).join(".language")).ok()?;
    Toolchain::with_id(id.trim())
}

/// Remembers it for later commands.
pub fn save_language(language: &Toolchain) -> io::Result<()> {
    fs::create_dir_all(learners_top().join(FOLDER))?;
    fs::write(learners_top().join(FOLDER).join(".language"), language.id)
}

/// One exercise in one language.
pub struct Copy<'a> {
    exercise: &'a Exercise,
    language: &'a Toolchain,
    /// The file to edit.
    pub path: PathBuf,
    /// The same, as the learner would type it.
    pub shown: String,
    /// The file in `docs/exercises/`, which some learners edit instead.
    in_place: Vec<String>,
    /// What the copy held when this tool last wrote it.
    original: PathBuf,
    /// The text that has passed.
    passed: PathBuf,
}

/// Why [`Copy::update`] has written the copy.
pub enum Written {
    /// There was none.
    New,
    /// The learner has edited the file in `docs/exercises/`, and not the copy.
    FromDocs,
}

impl<'a> Copy<'a> {
    /// It need not exist yet.
    pub fn of(exercise: &'a Exercise, language: &'a Toolchain) -> Copy<'a> {
        let file = Exercise::file_name("exercise", language);
        // Earlier releases gave the folders other numbers.
        let in_every_folder = |top: &str| -> Vec<String> {
            let folders = entries(&learners_top(), top).unwrap_or_default().into_iter();
            let own = folders.filter(|it| exercise.has_the_words_of(&it[top.len() + 1..]));
            own.map(|folder| format!("{folder}/{file}")).collect()
        };
        let copies = in_every_folder(FOLDER);
        let shown =
            copies.iter().find(|it| learners_top().join(it).exists()).or(copies.first()).cloned();
        let shown = shown.unwrap_or(format!("{FOLDER}/{}/{file}", exercise.name));
        let path = learners_top().join(&shown);
        let mark = |name: &str| match language.id == exercise.usual_language().id {
            true => path.with_file_name(name),
            false => path.with_file_name(format!("{name}-{}", language.id)),
        };
        let (original, passed) = (mark(".original"), mark(".passed"));
        Copy {
            exercise,
            language,
            path,
            shown,
            in_place: in_every_folder("docs/exercises"),
            original,
            passed,
        }
    }

    /// The learner's answer: the copy, unless only the file in `docs/exercises/` has a new edit.
    pub fn text(&self) -> Option<Vec<u8>> {
        let [copy, original] = [&self.path, &self.original].map(|path| fs::read(path).ok());
        let mut in_place =
            self.in_place.iter().flat_map(|file| fs::read(learners_top().join(file)));
        let edit = in_place.find(|text| self.is_work(text));
        if copy.is_none() || copy == original { edit.or(copy) } else { copy }
    }

    /// Puts the answer into the copy. No text that the learner has written is lost.
    pub fn update(&self) -> anyhow::Result<Option<Written>> {
        let (text, written) = match self.text() {
            Some(answer) if fs::read(&self.path).is_ok_and(|copy| copy == answer) => {
                return Ok(None);
            }
            Some(answer) => (answer, Written::FromDocs),
            None => (
                self.exercise.programs(&root(), self.language)?.exercise.into_bytes(),
                Written::New,
            ),
        };
        fs::create_dir_all(self.path.with_file_name(""))?;
        if self.path.exists() && self.is_work(&fs::read(&self.path)?) {
            self.keep_as_earlier()?;
        }
        fs::write(&self.original, &text)?;
        fs::write(&self.path, &text)?;
        Ok(Some(written))
    }

    fn is_work(&self, text: &[u8]) -> bool {
        !self.exercise.page_shows(&root(), &String::from_utf8_lossy(text))
    }

    fn keep_as_earlier(&self) -> io::Result<()> {
        let folder = self.path.with_file_name("earlier");
        fs::create_dir_all(&folder)?;
        let mut files =
            (1..).map(|number| folder.join(format!("{number}.{}", self.language.extension)));
        fs::rename(&self.path, files.find(|file| !file.exists()).expect("there is a free number"))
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
