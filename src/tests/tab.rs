//! A browser tab, with a storage in memory, the real coach for a worker, and no waiting.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::coach::Coach;
use crate::formats::{self, Keeper, Storage, link};
use crate::games::{Keyword, Mark};
use crate::protocol::{Day, Msg};
use crate::store::records::fingerprint;
use crate::store::view::{Button, Status};
use crate::store::{Action, Effect, Event, Intent, Moment, Place, State, View};
use crate::text::{self, Grammar, Words};

/// 25 December 2026.
pub const TODAY: Day = Day(20_812);

#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// The key of every change, as `storage` events would give them.
    pub changes: Rc<RefCell<Vec<String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Memory {
    pub fn copy(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }
}

impl Storage for Memory {
    fn keys(&self, _: bool) -> String {
        self.texts.borrow().keys().cloned().collect::<Vec<_>>().join("\n")
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        let old = match text {
            Some(_) if self.is_full.get() => return false,
            Some(text) => self.texts.borrow_mut().insert(key.into(), text.into()),
            None => self.texts.borrow_mut().remove(key),
        };
        if old.as_deref() != text {
            self.changes.borrow_mut().push(key.into());
        }
        true
    }
}

struct English;

impl Grammar for English {
    fn plural(&self, count: usize) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn list(&self, items: &[String], all: bool) -> String {
        items.join(if all { " and " } else { " or " })
    }

    fn date(&self, day: Day, _: &str) -> String {
        day.civil().map(|part| part.to_string()).join("-")
    }

    fn is_mirrored(&self) -> bool {
        false
    }
}

thread_local! {
    static WORDS: Words = Words::new(&[text::COACH], Box::new(English));
    static COACH: RefCell<Coach> = RefCell::new(Coach::new(clock));
    static TICKS: Cell<u32> = const { Cell::new(0) };
}

fn tick() -> u32 {
    TICKS.replace(TICKS.get() + 1)
}

/// It races ahead, so that a search against the clock is soon over.
fn clock() -> f64 {
    f64::from(tick()) * 100.0
}

/// A message as it arrives at the other end of the line to the worker.
fn posted<T: Serialize + DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

fn moment(today: Day) -> Moment {
    Moment { seconds: today.0 * 86_400, today, seed: fingerprint(&tick().to_le_bytes()) }
}

pub fn english(msgs: &[Msg]) -> String {
    WORDS.with(|words| words.say_all(msgs, ""))
}

pub fn label(button: &Button) -> String {
    english(std::slice::from_ref(&button.label))
}

pub struct Tab {
    pub state: State,
    pub shared: Memory,
    pub today: Day,
    /// The effects other than alarms, the latest last.
    pub effects: Vec<Effect>,
    keeper: Keeper,
    own: Memory,
    /// How many of the storage's changes it has heard of.
    heard: usize,
}

impl Tab {
    pub fn new() -> Self {
        Self::over(&Memory::default())
    }

    pub fn over(shared: &Memory) -> Self {
        Self::open(shared.clone(), Memory::default(), TODAY)
    }

    pub fn at(fragment: &str) -> Self {
        let mut tab = Self::new();
        tab.follow(fragment);
        tab
    }

    fn open(shared: Memory, own: Memory, today: Day) -> Self {
        let heard = shared.changes.borrow().len();
        let (mut keeper, mut state) =
            Keeper::open(Box::new(shared.clone()), Box::new(own.clone()), moment(today));
        keeper.read_on(&mut state, usize::MAX);
        keeper.save(&mut state);
        let mut tab = Self { state, shared, today, effects: Vec::new(), keeper, own, heard };
        tab.wait();
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::open(self.shared.clone(), self.own.clone(), self.today);
    }

    /// Applies an action, and lets no time pass.
    pub fn send(&mut self, action: Action) {
        self.state.apply(action, moment(self.today));
        self.keeper.save(&mut self.state);
    }

    /// Lets every alarm ring and every request be answered.
    pub fn wait(&mut self) {
        loop {
            if !self.state.effects.is_empty() {
                match self.state.effects.remove(0) {
                    Effect::Alarm(_, 10_000..) => {}
                    Effect::Alarm(alarm, _) => self.send(Action::Event(Event::Alarm(alarm))),
                    effect => self.effects.push(effect),
                }
            } else if let Some(request) = self.state.request() {
                let sent = posted(&request);
                let answer = posted(&COACH.with_borrow_mut(|it| it.answer(&sent, tick())));
                self.send(Action::Event(Event::Answered(request, answer)));
            } else {
                return;
            }
        }
    }

    pub fn hear(&mut self, event: Event) {
        self.send(Action::Event(event));
        self.wait();
    }

    pub fn intend(&mut self, intent: Intent) {
        self.send(Action::Intent(intent));
        self.wait();
    }

    /// Hears of what other tabs have stored, and says if there was anything.
    pub fn catch_up(&mut self) -> bool {
        let changes = self.shared.changes.borrow()[self.heard..].to_vec();
        self.heard += changes.len();
        for key in &changes {
            self.keeper.hear(Some(key), &mut self.state, moment(self.today));
        }
        self.keeper.save(&mut self.state);
        !changes.is_empty()
    }

    pub fn follow(&mut self, fragment: &str) {
        self.hear(Event::Link { link: link::parse(fragment).unwrap(), is_pasted: true });
    }

    pub fn play(&mut self, numbers: &[usize]) {
        for number in numbers {
            self.intend(Intent::Typed(number.to_string()));
        }
    }

    /// Plays the square that the second hint points at.
    pub fn play_hint(&mut self) {
        self.intend(Intent::Hint);
        self.intend(Intent::Hint);
        let square = self.pointed("hint")[0];
        self.play(&[square]);
    }

    pub fn buttons(&self) -> Vec<Button> {
        let View { places, header, offers, tools, page, sheet, .. } = self.view();
        let sections = sheet.into_iter().chain(page).flat_map(|page| page.sections);
        let listed = sections.flat_map(|section| section.buttons).collect();
        [listed, offers, tools, header, places].concat()
    }

    /// Presses the first button with this label.
    pub fn press(&mut self, text: &str) {
        let button = self.buttons().into_iter().find(|button| label(button) == text);
        let button = button.unwrap_or_else(|| panic!("no “{text}”: {}", self.said()));
        self.intend(button.intent.clone());
    }

    pub fn view(&self) -> View {
        self.state.view()
    }

    pub fn said(&self) -> String {
        let Status { notices, report, remarks, warnings, headline, .. } = self.view().status;
        english(&[notices, report, remarks, warnings, headline].concat())
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.said().contains(words), "“{words}” is not in “{}”", self.said());
    }

    /// The labels of the buttons under the status line.
    pub fn offers(&self) -> Vec<String> {
        self.view().offers.iter().map(label).collect()
    }

    /// The board, as `X../.O./...`.
    pub fn picture(&self) -> String {
        let board = self.view().board;
        let letter = |mark| mark == Some(Mark::X);
        let letters = board.tiles.iter().map(|tile| match tile.mark {
            None => '.',
            mark => ['O', 'X'][usize::from(letter(mark))],
        });
        let letters: Vec<char> = letters.collect();
        letters.chunks(board.kind.side()).map(String::from_iter).collect::<Vec<_>>().join("/")
    }

    /// The squares with this `data-coach`.
    pub fn pointed(&self, word: &str) -> Vec<usize> {
        let tiles = self.view().board.tiles.into_iter();
        let pointed = tiles.filter(|tile| tile.pointer.map(Keyword::keyword) == Some(word));
        pointed.map(|tile| tile.square.number()).collect()
    }

    pub fn task(&self) -> &'static str {
        self.view().board.task.map_or("", Keyword::keyword)
    }

    pub fn link(&self) -> String {
        link::write(&self.state.link())
    }

    /// The first page of History, each game as `classic 5,1`.
    pub fn history(&self) -> Vec<String> {
        let mut state = self.state.clone();
        state.apply(Action::Intent(Intent::Go(Place::History)), moment(self.today));
        let sections = state.view().page.unwrap().sections.into_iter();
        let games =
            sections.flat_map(|section| section.buttons).filter_map(|it| it.picture.clone());
        games.map(|it| format!("{} {}", it.kind().keyword(), formats::list(it.moves()))).collect()
    }

    /// Opens the game at this place in History.
    pub fn resume(&mut self, place: usize) {
        let key = self.state.library.latest_games(place + 1, &[])[place].key();
        self.intend(Intent::Resume(key));
    }
}
