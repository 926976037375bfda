//! Fetches a language's file when it is chosen. The words on screen stay until it has come.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::{Runtime, spawn};
use crate::browser::{Intl, files, set_language};
use crate::store::{Event, Language, say};
use crate::text::Words;

/// How long the file may take, before play goes on in English.
const PATIENCE_MS: u32 = 5_000;

pub struct Translator {
    wanted: Cell<Language>,
    loaded: Cell<Language>,
    /// The loaded language's catalogue, and the coach's English.
    file: RefCell<String>,
    coach: OnceCell<String>,
    /// Made from those when it is first needed.
    words: RefCell<Option<Rc<Words>>>,
}

impl Translator {
    pub fn new() -> Self {
        let (file, coach, words) = Default::default();
        Self {
            wanted: Language::ENGLISH.into(),
            loaded: Language::ENGLISH.into(),
            file,
            coach,
            words,
        }
    }

    pub fn words(&self) -> Rc<Words> {
        let make = || {
            let language = self.loaded.get();
            let words = Words::new(
                &[&self.file.borrow(), self.coach.get().map_or("", |it| it)],
                Box::new(Intl::new(language)),
            );
            set_language(language, &words.say(&say::app_title()));
            Rc::new(words)
        };
        self.words.borrow_mut().get_or_insert_with(make).clone()
    }

    /// Each new worker brings them, and nothing on the screen is in the coach's words before the first.
    pub fn add_coach(&self, catalogue: String) {
        self.coach.get_or_init(|| {
            self.words.borrow().iter().for_each(|words| words.add(&catalogue));
            catalogue
        });
    }

    fn load(&self, language: Language, catalogue: String) {
        self.loaded.set(language);
        self.file.replace(catalogue);
        self.words.take();
    }
}

impl Runtime {
    /// Turns to `language`, and says whether its words are here.
    pub(super) fn translate(&'static self, language: Language) -> bool {
        let translator = &self.translator;
        if translator.wanted.replace(language) != language {
            if language == Language::ENGLISH {
                translator.load(language, String::new());
            } else {
                self.alarms
                    .loading
                    .set(PATIENCE_MS, Box::new(move || self.take_file(language, None)));
                spawn(Box::pin(async move {
                    let name = String::from("languages/") + language.code + ".txt";
                    self.take_file(language, files::fetch(&name).await);
                }));
            }
        }
        translator.loaded.get() == language
    }

    fn take_file(&'static self, language: Language, file: Option<String>) {
        let translator = &self.translator;
        if translator.wanted.get() != language || translator.loaded.get() == language {
            return;
        }
        match file.filter(|file| Words::is_catalogue(file)) {
            Some(file) => {
                translator.load(language, file);
                self.follow_up();
            }
            None => self.hear(Event::LanguageFailed(language)),
        }
    }
}
