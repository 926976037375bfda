//! What is on each square, and what is drawn over the board.

use super::requests::{hint, values_request};
use super::status::report;
use crate::games::{Game, Line, Mark, Outcome, Square, value_of};
use crate::protocol::{Aim, Msg, Pointer, Scene, Value};
use crate::records::HintLevel;
use crate::store::study::Grade;
use crate::store::{Activity, Stage, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileState {
    pub square: Square,
    pub mark: Option<Mark>,
    pub is_last: bool,
    /// Whether its mark goes with the next move.
    pub is_fading: bool,
    /// Whether its mark goes with the move after that, as the oldest of the side that is waiting.
    pub is_oldest: bool,
    /// How many of its side's moves its mark lasts. It is shown only if the player did not see
    /// the mark played.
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
    /// Whether the status line speaks of it by number, so that the player needs to see that.
    pub is_named: bool,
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

/// Every tile, in reading order.
pub fn tiles(state: &State) -> Vec<TileState> {
    let game = state.shown_game();
    let (kind, position, turn) = (game.kind(), game.position(), game.turn());
    let has_small_boards = kind.spec().has_small_boards;
    let (legal, lines) = (position.legal_moves(), position.completed_lines());
    let (pointers, tab_stop) = (pointers(state), tab_stop(state));
    let small_boards = position.small_boards();
    let request = values_request(state);
    let values = request.as_ref().and_then(|request| state.common.worker.values(request));
    let each = values.map_or(&[][..], |values| &values.each);
    let oldest = oldest_of_waiting_side(&game);
    let shows_lives = state.activity() != Activity::Game || game.set_up() > 0;
    let sentences = [state.common.notices.all(), report(state).words].concat();
    let named_squares = numbers_in(&sentences, &Msg::SQUARE_PLACEHOLDERS);
    // Small boards have no label, so one that is named alone shows the numbers of its squares.
    let named_boards =
        if named_squares.is_empty() { numbers_in(&sentences, &["board"]) } else { Vec::new() };

    let tile = |square: Square| {
        let is_legal = legal.binary_search(&square).is_ok();
        let value = value_of(square, each);
        // On a board with a horizon, only the best few moves ever get a value.
        let has_value = is_legal
            && request.is_some()
            && (value != Value::Unknown || kind.spec().horizon.is_none());
        let is_in_named_board =
            kind.small_board_of(square).is_some_and(|board| named_boards.contains(&board));
        TileState {
            square,
            mark: position.mark_at(square),
            is_last: game.last_move() == Some(square),
            is_fading: position.fading() == Some(square),
            is_oldest: oldest == Some(square),
            life: game.life_of(square).filter(|_| shows_lives),
            vanished: (position.vanished() == Some(square) && game.last_move().is_some())
                .then_some(turn.other()),
            is_winning: !has_small_boards && lines.iter().any(|line| line.holds(kind, square)),
            is_tab_stop: square == tab_stop,
            destination: (is_legal && has_small_boards).then(|| {
                position.sends_to(square).map_or(Destination::Anywhere, Destination::Board)
            }),
            is_closed: kind.small_board_of(square).is_some_and(|it| small_boards[it - 1].is_some()),
            preview: (state.board.input.touched() == Some(square)).then_some(turn),
            pointer: pointers.iter().find(|entry| entry.0 == square).map(|entry| entry.1),
            is_named: named_squares.contains(&square.number()) || (is_legal && is_in_named_board),
            value: has_value.then_some((turn, value)),
            grade: values.filter(|_| has_value).and_then(|values| Grade::of(square, values)),
            is_editable: false,
        }
    };
    let side = kind.side();
    let tiles = (0..side * side).map(|index| tile(kind.square_at(index / side, index % side)));
    if state.activity() != Activity::Editor {
        return tiles.collect();
    }
    let set_up = state.editor.game().unwrap_or_default();
    let (fading, oldest) = (set_up.position().fading(), oldest_of_waiting_side(&set_up));
    let edited = |tile: TileState| TileState {
        mark: state.editor.arrangement().mark_at(tile.square),
        is_fading: fading == Some(tile.square),
        is_oldest: oldest == Some(tile.square),
        life: set_up.life_of(tile.square),
        destination: None,
        is_editable: true,
        ..tile
    };
    tiles.map(edited).collect()
}

/// The mark that the side which has just moved will lose with its next move.
fn oldest_of_waiting_side(game: &Game) -> Option<Square> {
    let mut own_moves = game.moves().iter().copied().rev().step_by(2);
    own_moves.find(|&square| game.life_of(square) == Some(1)).filter(|_| !game.position().is_over())
}

/// The numbers that fill the placeholders with these names.
fn numbers_in(sentences: &[Msg], placeholders: &[&str]) -> Vec<usize> {
    let args = sentences.iter().flat_map(|msg| &msg.args);
    let named = args.filter(|(name, _)| placeholders.contains(&name.as_str()));
    named.flat_map(|(_, arg)| arg.numbers()).collect()
}

/// The small boards in reading order, if the board has any.
pub fn small_boards(state: &State) -> Vec<SmallBoard> {
    let (game, kind) = (state.shown_game(), state.kind());
    let legal =
        state.reachable_game().map(|game| game.position().legal_moves()).unwrap_or_default();
    let attempt = state.attempt().filter(|attempt| attempt.stage == Stage::Turn);
    let small_board = |(number, outcome): (u8, Option<Outcome>)| SmallBoard {
        outcome,
        is_open: legal.iter().any(|&square| kind.small_board_of(square) == Some(number.into())),
        is_goal: attempt.is_some_and(|attempt| attempt.puzzle.aim == Aim::Send(number)),
    };
    (1..).zip(game.position().small_boards()).map(small_board).collect()
}

pub fn phase(state: &State) -> Phase {
    let outcome = match state.activity() {
        Activity::Game => state.game.current().shown_outcome(),
        _ => state.shown_game().position().outcome(),
    };
    match state.blocking_request() {
        Some(_) => Phase::Thinking,
        None => outcome.map_or(Phase::Playing, Phase::Over),
    }
}

/// The square that the keyboard is on.
pub fn tab_stop(state: &State) -> Square {
    state.board.input.tab_stop(state.kind())
}

/// The lines that the coach is speaking of.
pub fn coach_lines(state: &State) -> Vec<Line> {
    coach_scene(state).map(|scene| scene.lines.clone()).unwrap_or_default()
}

/// What the coach is pointing at: an animation, a hint, or the review's note on the last move.
pub(super) fn coach_scene(state: &State) -> Option<&Scene> {
    let hint = hint(state).filter(|_| state.board.hint() == Some(HintLevel::Answer));
    let is_study = state.activity() == Activity::Study;
    let note = is_study.then(|| state.study.shown_note(&state.common)).flatten();
    state.board.scene().or(hint.map(|hint| &hint.answer)).or(note.map(|note| &note.scene))
}

fn pointers(state: &State) -> Vec<(Square, Pointer)> {
    match coach_scene(state) {
        Some(scene) => scene.pointers.clone(),
        None => Vec::from_iter(marked_mistake(state).map(|square| (square, Pointer::Mistake))),
    }
}

/// The move that failed a puzzle.
fn marked_mistake(state: &State) -> Option<Square> {
    state.attempt().filter(|attempt| attempt.stage == Stage::Failed)?.game.last_move()
}
