//! Setting a position up by hand.

use crate::games::{Arrangement, Game, Kind, Square, Unreachable};
use crate::protocol::Msg;
use crate::records::Record;
use crate::store::common::{Command, Common};
use crate::store::report::{Narrator, Report, countdown};
use crate::store::{Activity, Suggestion, Suggestions, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorIntent {
    /// Open the editor as it was left.
    Open,
    Arrange(Arrangement),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    arrangement: Arrangement,
    /// A game that leads to those marks, or why none does. `None` while the worker looks for one.
    game: Option<Result<Game, Unreachable>>,
    /// For Undo, the latest last.
    earlier: Vec<Arrangement>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Arrangement::default())
    }
}

impl Editor {
    pub fn new(arrangement: Arrangement) -> Self {
        Self { game: arrangement.quick_game(), arrangement, earlier: Vec::new() }
    }

    /// `kind` is the board of the game in play, on which the editor opens the first time.
    pub fn reduce(&mut self, intent: EditorIntent, kind: Kind, common: &mut Common) {
        match intent {
            EditorIntent::Open => {
                let stored = common.records.position().cloned();
                self.open(stored.unwrap_or(Arrangement::new(kind)), common);
            }
            EditorIntent::Arrange(arrangement) => self.set(arrangement, common),
        }
    }

    /// Opens on these marks. Undo leads back to any others that the player had left half made.
    pub fn open(&mut self, arrangement: Arrangement, common: &mut Common) {
        let left =
            common.records.position().filter(|it| **it != arrangement && !it.marks.is_empty());
        if arrangement != self.arrangement {
            *self = Self { earlier: Vec::from_iter(left.cloned()), ..Self::new(arrangement) };
        }
        common.emit(Command::Show(Activity::Editor));
        common.effects.focus_board.trigger(());
    }

    /// Changes a square from free to X, to O, and back.
    pub fn cycle(&mut self, square: Square, common: &mut Common) {
        let mut arrangement = self.arrangement.clone();
        arrangement.cycle(square);
        self.set(arrangement, common);
    }

    fn set(&mut self, arrangement: Arrangement, common: &mut Common) {
        self.earlier.push(self.arrangement.clone());
        self.show_and_save(arrangement, common);
    }

    pub fn undo(&mut self, common: &mut Common) {
        if let Some(arrangement) = self.earlier.pop() {
            self.show_and_save(arrangement, common);
        }
    }

    /// Takes the worker's answer, if it was waiting for one that has come. Returns true if it did.
    pub fn apply_answer(&mut self, common: &Common) -> bool {
        let Some(found) = self.unarranged().and_then(|it| common.worker.arranged(it)) else {
            return false;
        };
        self.game = Some(found);
        true
    }

    fn show_and_save(&mut self, arrangement: Arrangement, common: &mut Common) {
        *self =
            Self { earlier: std::mem::take(&mut self.earlier), ..Self::new(arrangement.clone()) };
        common.records.put(Record::Position { arrangement, timestamp: common.timestamp() });
    }
}

// Selectors.
impl Editor {
    pub const fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    pub fn game(&self) -> Result<Game, Msg> {
        self.game.clone().ok_or_else(say::arranging)?.map_err(say::unreachable)
    }

    /// The marks, while the worker must look for a game that leads to them.
    pub fn unarranged(&self) -> Option<&Arrangement> {
        self.game.is_none().then_some(&self.arrangement)
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// `square` is the one that the player last changed, or moved the focus to.
    pub fn report(&self, square: Square) -> Report {
        let content = self.arrangement.mark_at(square).map_or_else(say::tile_free, say::mark);
        let narration = Vec::from_iter(self.can_undo().then(|| say::square_holds(square, content)));
        let words = match self.game() {
            _ if self.arrangement.marks.is_empty() => vec![say::editor_help()],
            Ok(game) => {
                Narrator::default().caption(&game).into_iter().chain(countdown(&game)).collect()
            }
            Err(why) => vec![why],
        };
        Report { narration, words }
    }

    pub fn suggestions(&self) -> Suggestions {
        let Arrangement { kind, marks, .. } = &self.arrangement;
        let others = Suggestions::wanted([
            (!marks.is_empty(), Suggestion::Clear(*kind)),
            (true, Suggestion::PlayFromHere),
        ]);
        Suggestions { main: Some(Suggestion::Study), others: others.collect() }
    }
}
