//! What stands on each square, and what is drawn over the board.

use super::Grade;
use crate::games::{Line, Mark, Outcome, Square, value_of};
use crate::protocol::{Aim, Pointer, Scene, Value};
use crate::records::GameResult;
use crate::store::showing::HintLevel;
use crate::store::{Milestone, Stage, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileState {
    pub square: Square,
    pub mark: Option<Mark>,
    pub is_last: bool,
    /// Whether its mark goes with the next move.
    pub is_fading: bool,
    /// How many of its side's moves its mark lasts. Only someone who did not see it played is told.
    pub life: Option<usize>,
    /// The mark that the last move took away from it.
    pub vanished: Option<Mark>,
    /// Whether it is in a line that ended the game.
    pub is_winning: bool,
    pub is_tab_stop: bool,
    /// On Ultimate, if it may be played: where that would send the other side.
    pub destination: Option<Destination>,
    /// Whether it is in a small board that is finished.
    pub is_closed: bool,
    /// The mark that a second touch would put here.
    pub preview: Option<Mark>,
    /// Why the coach points at it.
    pub pointer: Option<Pointer>,
    /// While values are shown: the side to move, and what the square is worth to it.
    pub value: Option<(Mark, Value)>,
    pub grade: Option<Grade>,
    /// Whether a tap changes its mark, as in the editor.
    pub is_editable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The small board with this number.
    Board(usize),
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard {
    pub outcome: Option<Outcome>,
    /// Whether the next move may be made in it.
    pub is_open: bool,
    /// Whether a lesson asks for the other side to be sent to it.
    pub is_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The board waits for a person.
    Playing,
    /// It waits for the computer or the coach.
    Thinking,
    Over(Outcome),
}

impl State {
    /// In reading order.
    pub fn tiles(&self) -> Vec<TileState> {
        let game = self.shown_game();
        let (kind, position, turn) = (game.kind(), game.position(), game.turn());
        let (legal, lines) = (position.legal_moves(), position.completed_lines());
        let (pointers, tab_stop) = (self.pointers(), self.tab_stop());
        let small_boards = position.small_boards();
        let shows_values = self.values_request().is_some();
        let values = self.values();
        let each = values.map_or(&[][..], |values| &values.each);

        let tile = |square: Square| {
            let is_legal = legal.contains(&square);
            TileState {
                square,
                mark: position.mark_at(square),
                is_last: game.last_move() == Some(square),
                is_fading: position.fading() == Some(square),
                life: game
                    .life_of(square)
                    .filter(|_| !self.activity().is_play() || game.set_up() > 0),
                vanished: (position.vanished() == Some(square) && game.last_move().is_some())
                    .then_some(turn.other()),
                is_winning: !kind.spec().has_small_boards
                    && lines.iter().any(|line| line.holds(kind, square)),
                is_tab_stop: square == tab_stop,
                destination: (is_legal && kind.spec().has_small_boards).then(|| {
                    position.sends_to(square).map_or(Destination::Anywhere, Destination::Board)
                }),
                is_closed: (square.number() / 10)
                    .checked_sub(1)
                    .and_then(|it| small_boards.get(it))
                    .is_some_and(Option::is_some),
                preview: (self.input.touched() == Some(square)).then_some(turn),
                pointer: pointers.iter().find(|entry| entry.0 == square).map(|entry| entry.1),
                value: (is_legal && shows_values).then(|| (turn, value_of(square, each))),
                grade: values.filter(|_| is_legal).and_then(|values| Grade::of(square, values)),
                is_editable: false,
            }
        };
        let set_up = self.reachable_game().unwrap_or_default();
        let fading = set_up.position().fading();
        let edited = |tile: TileState| match self.activity().editor() {
            Some(editor) => TileState {
                mark: editor.arrangement().mark_at(tile.square),
                is_fading: fading == Some(tile.square),
                life: set_up.life_of(tile.square),
                destination: None,
                is_editable: true,
                ..tile
            },
            None => tile,
        };
        let side = kind.side();
        (0..side * side)
            .map(|index| tile(kind.square_at(index / side, index % side)))
            .map(edited)
            .collect()
    }

    /// In reading order. Only Ultimate has any.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        let position = self.shown_game().position();
        let legal =
            self.reachable_game().map(|game| game.position().legal_moves()).unwrap_or_default();
        let attempt = self.activity().attempt().filter(|attempt| attempt.stage == Stage::Turn);
        let small_board = |(number, outcome): (u8, Option<Outcome>)| SmallBoard {
            outcome,
            is_open: legal.iter().any(|square| square.number() / 10 == usize::from(number)),
            is_goal: attempt.is_some_and(|attempt| attempt.puzzle.aim == Aim::Send(number)),
        };
        (1..).zip(position.small_boards()).map(small_board).collect()
    }

    pub fn phase(&self) -> Phase {
        match self.shown_game().position().outcome().or(self.resignation()) {
            _ if self.session().urgent_request().is_some() => Phase::Thinking,
            Some(outcome) => Phase::Over(outcome),
            None => Phase::Playing,
        }
    }

    /// The lines that the coach is speaking of.
    pub fn coach_lines(&self) -> Vec<Line> {
        self.coach_scene().map(|scene| scene.lines.clone()).unwrap_or_default()
    }

    /// The ending that has just happened, if one has.
    pub fn fresh_ending(&self) -> Option<GameResult> {
        self.showing.ending().map(|(finish, _)| finish)
    }

    pub fn milestone(&self) -> Option<Milestone> {
        self.showing.ending()?.1
    }

    /// Whether the coach may be naming squares or small boards.
    pub fn is_coach_speaking(&self) -> bool {
        self.showing.hint().is_some() || self.coach_scene().is_some()
    }

    /// What the coach is pointing at: an animation, a hint, or the review's note on the last move.
    pub(super) fn coach_scene(&self) -> Option<&Scene> {
        let hint = self.hint().filter(|_| self.showing.hint() == Some(HintLevel::Answer));
        // A note and the values are about different turns, so they never show together.
        let note = self.note().filter(|_| !self.shows_values());
        self.showing.scene().or(hint.map(|hint| &hint.answer)).or(note.map(|note| &note.scene))
    }

    fn pointers(&self) -> Vec<(Square, Pointer)> {
        if let Some(scene) = self.coach_scene() {
            return scene.pointers.clone();
        }
        self.marked_mistake().map(|square| (square, Pointer::Mistake)).into_iter().collect()
    }

    /// The move that failed a puzzle, or the one that a finished game's headline blames.
    fn marked_mistake(&self) -> Option<Square> {
        if let Some(attempt) = self.activity().attempt() {
            return attempt.game.last_move().filter(|_| attempt.stage == Stage::Failed);
        }
        let review = self.review_at_end()?;
        let note = review.notes.get(review.main?).filter(|note| !note.is_praise)?;
        let (mover, position) = (Mark::to_move_after(note.index), self.shown_game().position());
        let square = note.scene.game.last_move()?;
        // The winner's slip waits in the review, and so does a mark that has since vanished.
        let is_on_board = !self.shown_game().moves()[note.index + 1..].contains(&square)
            && position.mark_at(square).is_some();
        (is_on_board && !position.is_won_by(mover)).then_some(square)
    }
}
