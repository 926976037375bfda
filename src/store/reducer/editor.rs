//! Setting a position up, and what can then be done with it.

use crate::games::{Arrangement, Game, Square};
use crate::protocol::{Msg, PuzzleSpec};
use crate::records::{PuzzleRecord, Source};
use crate::store::{Activity, Editor, Page, Play, Setup, Slot, State, Turns, say};

impl State {
    pub(super) fn edit(&mut self) {
        let is_studying = self.activity().study().is_some() && self.navigation.page() == Page::Play;
        let editor = match self.activity().editor().or(self.sessions.last_editor()) {
            _ if is_studying => Editor::new(Arrangement::of(&self.shown_game())),
            Some(editor) => editor.clone(),
            None => Editor::new(Arrangement::new(self.current_game().setup.kind)),
        };
        self.begin(Activity::Edit(editor));
        self.cues.start.fire(());
    }

    /// Whether the editor is in view.
    pub(super) fn is_editing(&self) -> bool {
        self.activity().editor().is_some() && self.navigation.page() == Page::Play
    }

    pub(super) fn arrange(&mut self, arrangement: Arrangement) {
        if let Activity::Edit(editor) = self.sessions.activity_mut() {
            editor.set(arrangement);
        }
    }

    pub(super) fn cycle_square(&mut self, mut arrangement: Arrangement, square: Square) {
        arrangement.cycle(square);
        self.input.focus(square);
        self.arrange(arrangement);
    }

    /// The player takes the side to move, at the level last played. It counts for no score.
    pub(super) fn play_from_here(&mut self) -> Result<(), Msg> {
        let game = self.open_position()?.with_set_up(usize::MAX);
        let setup = Setup {
            kind: game.kind(),
            opponent: self.last_level(),
            you: game.turn(),
            turns: Turns::Off,
        };
        self.switch_to(Play::from_link(self.fresh_id(), setup, game));
        self.record_game(None);
        Ok(())
    }

    pub(super) fn make_puzzle(&mut self) -> Result<(), Msg> {
        let order = PuzzleSpec::Position(self.open_position()?);
        self.open_puzzle(
            self.now.seed | PuzzleRecord::NOT_DAILY,
            Source::Link,
            Slot::Making(order),
        );
        Ok(())
    }

    /// The position on the board, if a move can be made in it.
    fn open_position(&self) -> Result<Game, Msg> {
        Some(self.reachable_game()?)
            .filter(|game| !game.position().is_over())
            .ok_or_else(say::game_over)
    }
}
