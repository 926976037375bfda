//! A browser tab, with a storage in memory, the real coach for a worker, and no waiting.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::coach::Coach;
use crate::formats::{link, word};
use crate::games::Mark;
use crate::persistence::{BackupFile, Persistence, Storage};
use crate::protocol::{Day, Msg, Progress, Request};
use crate::records::{BackupScope, Key, Name, Opponent, RestoreFor, Setup, hash};
use crate::store::common::{Device, TimerKind, WorkerEvent};
use crate::store::game::{Choice, Draft, GameIntent};
use crate::store::history::HistoryIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::selectors::{Phase, Status};
use crate::store::sharing::{ShareIntent, Shared};
use crate::store::study::StudyIntent;
use crate::store::{
    Action, Activity, Dialog, Event, Intent, Language, Milestone, Moment, Page, State, Suggestion,
    history, puzzle, selectors,
};
use crate::text::{self, Conjunction, DateStyle, Grammar, Words};

/// 25 December 2026.
pub const TODAY: Day = Day(20_812);

#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// The key of every change, as `storage` events would give them.
    pub changes: Rc<RefCell<Vec<String>>>,
    /// How many characters it can hold, if there is a limit.
    pub quota: Rc<Cell<Option<usize>>>,
    /// How many more writes it takes, as if the tab were then closed.
    pub writes_left: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn copy(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn size(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// As a browser does, it takes any change that needs no more room.
    fn has_room_for(&self, key: &str, text: &str) -> bool {
        let old = self.get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + text.len()).saturating_sub(old);
        growth == 0 || self.quota.get().is_none_or(|quota| self.size() + growth <= quota)
    }
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        if self.writes_left.replace(self.writes_left.get().map(|it| it.saturating_sub(1)))
            == Some(0)
        {
            return false;
        }
        let old = match text {
            Some(text) if !self.has_room_for(key, text) => return false,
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

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        items.join(if conjunction == Conjunction::And { " and " } else { " or " })
    }

    fn date(&self, day: Day, _: DateStyle) -> String {
        day.civil().map(|part| part.to_string()).join("-")
    }

    fn compare(&self, one: &str, other: &str) -> std::cmp::Ordering {
        one.cmp(other)
    }
}

thread_local! {
    static WORDS: Words = Words::new(Language::ENGLISH, text::ENGLISH, English);
    static COACH: RefCell<Coach> = RefCell::new(Coach::with_effort(100_000, clock));
    /// The time of day in Greenwich.
    pub static SECONDS: Cell<u32> = const { Cell::new(0) };
    pub static DEVICE: RefCell<Device> = RefCell::default();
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
    Moment {
        seconds: today.0 * 86_400 + SECONDS.get(),
        today,
        seed: hash(&tick().to_le_bytes()),
        secret: Some(std::array::from_fn(|_| (hash(&tick().to_le_bytes()) >> 8) as u8)),
    }
}

pub fn english(msgs: &[Msg]) -> String {
    WORDS.with(|words| words.say_all(msgs, " "))
}

pub struct Tab {
    pub state: State,
    pub shared: Memory,
    pub today: Day,
    persistence: Persistence<Memory>,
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

    /// A tab that has just started, in which the worker has answered nothing yet.
    pub fn loading(shared: &Memory) -> Self {
        Self::load(shared.clone(), Memory::default(), TODAY)
    }

    fn open(shared: Memory, own: Memory, today: Day) -> Self {
        let mut tab = Self::load(shared, own, today);
        tab.wait();
        tab
    }

    fn load(shared: Memory, own: Memory, today: Day) -> Self {
        let heard = shared.changes.borrow().len();
        let mut persistence = Persistence::new(shared.clone(), own.clone());
        let state = persistence.load(moment(today), DEVICE.with_borrow(Device::clone));
        let mut tab = Self { state, shared, today, persistence, own, heard };
        tab.save();
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::open(self.shared.clone(), self.own.clone(), self.today);
    }

    /// Applies an action, and lets no time pass.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.state.apply(action.into(), moment(self.today));
        self.save();
    }

    fn save(&mut self) {
        let status = self.persistence.save(&self.state);
        if status != self.state.records().save_status() {
            self.send(Event::Saved(status));
        }
    }

    /// Fires a timer. Returns true if it was running.
    pub fn fire(&mut self, kind: TimerKind) -> bool {
        self.state
            .common
            .timers
            .get(kind)
            .map(|timer| self.send(Event::TimerFired(timer)))
            .is_some()
    }

    pub fn answer(&mut self, request: Request) {
        let answer = COACH.with_borrow_mut(|coach| coach.answer(&posted(&request), tick()));
        self.send(Event::Worker(WorkerEvent::Answered(request, posted(&answer))));
    }

    /// Lets every timer fire and every request be answered.
    pub fn wait(&mut self) {
        loop {
            if ![TimerKind::Reply, TimerKind::Judgement, TimerKind::Digit, TimerKind::Scene]
                .into_iter()
                .any(|it| self.fire(it))
            {
                let Some(request) = selectors::request(&self.state) else { return };
                self.answer(request);
            }
        }
    }

    pub fn hear(&mut self, event: Event) {
        self.send(event);
        self.wait();
    }

    pub fn intend(&mut self, intent: Intent) {
        self.send(intent);
        self.wait();
    }

    /// Hears of what other tabs have stored, and says if there was anything.
    pub fn catch_up(&mut self) -> bool {
        let keys = self.shared.changes.borrow()[self.heard..].to_vec();
        self.heard += keys.len();
        let has_news = !keys.is_empty();
        self.send(Event::RecordsLoaded(self.persistence.read_changes(&keys)));
        has_news
    }

    pub fn backup(&self, scope: BackupScope) -> String {
        self.persistence.backup(self.state.records(), scope).0
    }

    /// Restores a backup from History.
    pub fn restore(&mut self, text: &str) {
        self.restore_files(&[text], RestoreFor::Oneself);
    }

    /// The files are called `1.txt`, `2.txt` and so on.
    pub fn restore_files(&mut self, texts: &[&str], purpose: RestoreFor) {
        let file = |(number, text): (usize, &&str)| BackupFile {
            name: format!("{number}.txt"),
            text: Ok(text.to_string()),
        };
        let files: Vec<BackupFile> = (1..).zip(texts).map(file).collect();
        self.hear(Event::Restored(self.persistence.restore(self.state.records(), &files, purpose)));
    }

    /// Types two names into the chooser, and presses Let's play.
    pub fn seat(&mut self, names: [&str; 2], target: Option<u8>) {
        let setup =
            Setup { opponent: Opponent::Friend, you: Mark::X, ..self.state.game.current().setup };
        self.intend(Intent::Game(GameIntent::Choose(Choice {
            setup,
            names: names.map(Name::new),
            target,
            keeps_score: None,
        })));
    }

    /// What the chooser opens with.
    pub fn draft(&self) -> Draft {
        Draft::new(&self.state.game, self.state.records())
    }

    pub fn follow(&mut self, fragment: &str) {
        self.hear(Event::Link { link: link::parse(fragment).unwrap(), is_pasted: true });
    }

    pub fn play(&mut self, numbers: &[usize]) {
        for &number in numbers {
            let kind = self.state.kind();
            let name = kind.square(number).map_or(number.to_string(), |it| kind.square_name(it));
            self.intend(Intent::Typed(name));
        }
    }

    /// Plays the square that the second hint points at.
    pub fn play_hint(&mut self) {
        self.intend(Intent::Hint);
        self.intend(Intent::Hint);
        let square = self.pointed("hint")[0];
        self.play(&[square]);
    }

    /// What the button with this label does: a suggestion, or one that a page always has.
    fn intent_of(&self, label: &str) -> Intent {
        let suggestions = selectors::suggestions(&self.state);
        let remedies = selectors::status(&self.state).remedies;
        let mut meanings = suggestions.iter().chain(remedies).map(Suggestion::meaning);
        if let Some((_, intent)) = meanings.find(|it| english(std::slice::from_ref(&it.0)) == label)
        {
            return intent;
        }
        let first_game = |is_listed: bool| {
            let games = self.state.history.games(self.state.records());
            games.into_iter().find(|game| game.is_deleted() != is_listed).unwrap().key()
        };
        match label {
            "New game" => Intent::Game(GameIntent::New),
            "Here with me" if self.state.navigation.dialog() == Some(Dialog::Where) => {
                Intent::Game(GameIntent::SwitchOpponent)
            }
            "Undo" => Intent::Undo,
            "Redo" => Intent::Redo,
            "Hint" => Intent::Hint,
            "Share" => Intent::Share(ShareIntent::Send),
            "Key move" => Intent::Study(StudyIntent::NextNote),
            "Values" => Intent::ToggleValues,
            "Play" => Intent::go(Page::Play),
            "Back to my game" if self.state.activity() != Activity::Game => Intent::go(Page::Play),
            "Learn" => Intent::go(Page::Learn),
            "Puzzles" => Intent::go(Page::Puzzles),
            "History" => Intent::go(Page::History),
            "Delete" => Intent::History(HistoryIntent::Delete(first_game(true))),
            "Bring it back" => Intent::History(HistoryIntent::Undelete(first_game(false))),
            "Reset score" => Intent::History(HistoryIntent::ResetScore),
            "Bring score back"
                if history::can_undo_reset(self.state.game.current(), self.state.records()) =>
            {
                Intent::History(HistoryIntent::UnresetScore)
            }
            "Back to your puzzle" => Intent::Puzzle(PuzzleIntent::Resume(
                puzzle::unfinished(self.state.records(), self.state.today()).unwrap().id,
            )),
            _ => panic!("no “{label}”: {}", self.said()),
        }
    }

    pub fn press(&mut self, label: &str) {
        self.intend(self.intent_of(label));
    }

    pub fn said(&self) -> String {
        let status = selectors::status(&self.state);
        let [remark, offer, headline] =
            [status.remark, status.offer, status.headline].map(Vec::from_iter);
        let milestone = Vec::from_iter(status.milestone.map(Milestone::message));
        let Status { notices, narration, report, warnings, .. } = status;
        english(
            &[notices, narration, report, milestone, remark, warnings, offer, headline].concat(),
        )
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.said().contains(words), "“{words}” is not in “{}”", self.said());
    }

    /// The labels of the buttons under the board, the main one first.
    pub fn suggestions(&self) -> Vec<String> {
        selectors::suggestions(&self.state).iter().map(|it| english(&[it.meaning().0])).collect()
    }

    /// The labels of the buttons under a warning.
    pub fn remedies(&self) -> Vec<String> {
        let remedies = selectors::status(&self.state).remedies;
        remedies.iter().map(|it| english(&[it.meaning().0])).collect()
    }

    /// Wins, draws and losses.
    pub fn score(&self) -> [u32; 3] {
        self.state.game.tally(self.state.records()).counts
    }

    /// The board's `data-state`.
    pub fn phase(&self) -> &'static str {
        match selectors::phase(&self.state) {
            Phase::Playing => "playing",
            Phase::Thinking => "thinking",
            Phase::Over(outcome) => word::result(Some(outcome)),
        }
    }

    /// The board, as `X../.O./...`.
    pub fn picture(&self) -> String {
        let tiles = selectors::tiles(&self.state).into_iter();
        let letters: Vec<String> =
            tiles.map(|tile| tile.mark.map_or(".".into(), |mark| mark.to_string())).collect();
        letters.chunks(self.state.kind().side()).map(<[_]>::concat).collect::<Vec<_>>().join("/")
    }

    /// The squares with this `data-coach`.
    pub fn pointed(&self, word: &str) -> Vec<usize> {
        let tiles = selectors::tiles(&self.state).into_iter();
        let pointed = tiles.filter(|tile| tile.pointer == Some(word.parse().unwrap()));
        pointed.map(|tile| tile.square.number()).collect()
    }

    pub fn has_values(&self) -> bool {
        selectors::tiles(&self.state).iter().any(|tile| tile.value.is_some())
    }

    /// How many lines end the game on the board.
    pub fn lines(&self) -> usize {
        self.state.shown_game().position().completed_lines().len()
    }

    /// The board's `data-task`.
    pub fn task(&self) -> &'static str {
        match self.state.progress() {
            Some(Progress::Open) => "open",
            Some(Progress::Solved) => "solved",
            Some(Progress::Failed) => "failed",
            None => "",
        }
    }

    pub fn link(&self) -> String {
        match selectors::shared(&self.state) {
            Ok(Shared::Link(link)) => link::write(&link),
            other => panic!("no link: {other:?}"),
        }
    }

    /// The keys of the games that History lists.
    pub fn listed(&self) -> Vec<Key> {
        let games = self.state.history.games(self.state.records()).into_iter();
        games.filter(|game| !game.is_deleted()).map(|game| game.key()).collect()
    }

    /// Those games, each as `classic 5,1`.
    pub fn history(&self) -> Vec<String> {
        let games = self
            .state
            .history
            .games(self.state.records())
            .into_iter()
            .filter(|it| !it.is_deleted())
            .filter_map(|it| it.game());
        games.map(|game| format!("{} {}", game.kind(), word::moves(game.moves()))).collect()
    }

    /// Opens the game at this place in History.
    pub fn resume(&mut self, place: usize) {
        self.intend(Intent::History(HistoryIntent::Open(self.listed().remove(place))));
    }
}
