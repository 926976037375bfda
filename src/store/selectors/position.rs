//! The position in words, for a printout or for someone who cannot see the board.

use super::status::narrator;
use super::{tab_stop, tiles};
use crate::coach::threat_name;
use crate::games::{Game, Mark, Outcome, Square};
use crate::protocol::Msg;
use crate::store::{State, say};

/// What a printed picture of `game` needs beside it. The start of a puzzle gets its goal too.
pub fn caption(state: &State, game: &Game) -> Vec<Msg> {
    let attempt = state.attempt().filter(|attempt| attempt.puzzle.start == *game);
    let goal = attempt.map(|attempt| say::goal(attempt.puzzle.aim, 0));
    narrator(state).caption(game).into_iter().chain(goal).collect()
}

/// Who has which squares. Where there are small boards it is who has which of those, and then the
/// squares of the one that the keyboard is in.
pub fn position_in_words(state: &State) -> Vec<Msg> {
    if state.kind().is_lettered() {
        return surroundings(state);
    }
    let (kind, mut tiles) = (state.kind(), tiles(state));
    let mut words = small_boards_in_words(&state.shown_game().position().small_boards());
    if let Some(board) = kind.small_board_of(tab_stop(state)) {
        tiles.retain(|tile| kind.small_board_of(tile.square) == Some(board));
        words.push(say::in_board(board));
    }
    let with = |mark: Option<Mark>| -> Vec<Square> {
        tiles.iter().filter(|tile| tile.mark == mark).map(|tile| tile.square).collect()
    };
    for mark in [Mark::X, Mark::O] {
        words.push(say::squares_held(mark, with(Some(mark))));
    }
    let oldest = tiles.iter().filter(|tile| tile.is_fading || tile.is_oldest);
    words.extend(oldest.filter_map(|tile| Some(say::oldest_mark(tile.mark?, tile.square))));
    // A longer list than this is harder to follow than the marks alone.
    words.extend(
        Some(with(None)).filter(|free| (1..=9).contains(&free.len())).map(say::free_squares),
    );
    words
}

/// For a board with too many marks to list: the last move, every four and open three, and the marks
/// near the square that the keyboard is on.
fn surroundings(state: &State) -> Vec<Msg> {
    const REACH: usize = 2;
    let (game, cursor) = (state.shown_game(), tab_stop(state));
    let (kind, position) = (game.kind(), game.position());
    let threats_of = |mark: Mark| {
        let threats = position.standing_threats(mark).into_iter();
        threats.map(move |(threat, marks)| say::has_threat(mark, threat_name(threat), marks))
    };
    let mut threats = Vec::from_iter([Mark::X, Mark::O].into_iter().flat_map(threats_of));
    if threats.is_empty() {
        threats.push(say::no_threats());
    }

    let (row, column) = kind.locate(cursor);
    let mut nearby = tiles(state);
    nearby.retain(|tile| {
        let place = kind.locate(tile.square);
        place.0.abs_diff(row).max(place.1.abs_diff(column)) <= REACH
    });
    let marks_of = |mark: Mark| {
        let held = nearby.iter().filter(|tile| tile.mark == Some(mark));
        let squares = Vec::from_iter(held.map(|tile| tile.square));
        (!squares.is_empty()).then(|| say::has_squares(mark, squares))
    };
    let marks = Vec::from_iter([Mark::X, Mark::O].into_iter().filter_map(marks_of));
    let heading = if marks.is_empty() { say::nothing_near } else { say::near_square };
    let last = Vec::from_iter(game.last_move().map(say::last_was));
    [last, threats, vec![heading(cursor)], marks].concat()
}

fn small_boards_in_words(outcomes: &[Option<Outcome>]) -> Vec<Msg> {
    let describe = |outcome: Option<Outcome>| {
        let indices = (0..outcomes.len()).filter(|&index| outcomes[index] == outcome);
        let boards: Vec<Square> = indices.map(Square::at).collect();
        Some(match (outcome, boards.len()) {
            (_, 0) => return None,
            (Some(Outcome::Won(mark)), count) => say::boards_won(mark, count, boards),
            (Some(Outcome::Draw), count) => say::boards_drawn(count, boards),
            (None, count) => say::boards_open(count, boards),
        })
    };
    let endings = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw];
    endings.into_iter().map(Some).chain([None]).filter_map(describe).collect()
}
