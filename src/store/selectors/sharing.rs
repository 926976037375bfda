//! What is sent when the player shares or copies the board.

use crate::games::Mark;
use crate::protocol::{Answer, Msg, Puzzle, PuzzleSpec, Request};
use crate::records::{Opponent, Setup};
use crate::store::game::OpenGame;
use crate::store::sharing::{Format, Link, Shared, Target};
use crate::store::{Activity, Dialog, MoveList, State, say};

/// What is on the board, in the format that the player has chosen, or why it cannot be shared.
pub fn shared(state: &State) -> Result<Shared, Msg> {
    if matches!(state.blocking_request(), Some(Request::Make(_) | Request::Check(_))) {
        return Err(say::not_ready());
    }
    let game = state.reachable_game()?;
    Ok(match state.sharing.format() {
        Format::Link => Shared::Link(link(state)),
        Format::Puzzle => Shared::Link(puzzle_link(state)?),
        Format::Moves => Shared::Text(state.study.current().lines().to_vec()),
        Format::Position => Shared::Text(vec![game.with_set_up(usize::MAX)]),
    })
}

/// The formats that the player can choose from. There is no choice outside a study and the editor.
pub fn share_formats(state: &State) -> &'static [Format] {
    match state.activity() {
        Activity::Study => &[Format::Link, Format::Puzzle, Format::Moves, Format::Position],
        Activity::Editor => &[Format::Link, Format::Puzzle, Format::Position],
        Activity::Game | Activity::Puzzle | Activity::Lesson => &[],
    }
}

/// The request that makes a puzzle of the position, while the player is choosing to share one.
pub(super) fn puzzle_request(state: &State) -> Option<Request> {
    let is_wanted = state.navigation.dialog() == Some(Dialog::Share)
        && state.sharing.format() == Format::Puzzle;
    let game = state.reachable_game().ok().filter(|_| is_wanted)?;
    Some(Request::Make(PuzzleSpec::Position(game)))
}

fn puzzle_link(state: &State) -> Result<Link, Msg> {
    let (request, worker) =
        (puzzle_request(state).ok_or_else(say::not_ready)?, &state.common.worker);
    match worker.answer(&request) {
        Some(Answer::Puzzle(puzzle)) => {
            let puzzle = Puzzle { theme: None, ..puzzle.clone() };
            Ok(Target::Puzzle(puzzle).into())
        }
        Some(Answer::Refusal(why)) => Err(why.clone()),
        _ if worker.has_given_up(&request) => Err(say::coach_stuck()),
        _ if worker.is_down() => Err(say::coach_away()),
        _ => Err(say::making_puzzle()),
    }
}

/// The link to what is on the board.
fn link(state: &State) -> Link {
    let target = match state.activity() {
        Activity::Game => match state.friend_game().map(|game| game.message()) {
            Some(Some(message)) => Target::ToFriend(Box::new(message)),
            Some(None) => two_player_game(state),
            None => game_in_play(state),
        },
        Activity::Study | Activity::Editor => study(state),
        Activity::Puzzle => {
            state.puzzle.link_target(state.records()).unwrap_or_else(|| study(state))
        }
        Activity::Lesson => Target::Lesson(state.lesson.current().lesson),
    };
    target.into()
}

/// The position on the board. A study leaves the friend's own game alone, and has its own values.
fn study(state: &State) -> Target {
    let game = state.reachable_game().unwrap_or_else(|_| state.shown_game());
    Target::Study { game, shows_values: state.sharing.shows_values() }
}

/// The request for a game that leads to the position in a link, in pasted text or in the editor.
pub(super) fn arrange_request(state: &State) -> Option<Request> {
    let is_pasting = state.navigation.dialog() == Some(Dialog::Paste);
    let linked = state.sharing.waiting_link().map(|link| &link.start);
    let pasted = state.sharing.pasted_position().filter(|_| is_pasting);
    let edited = state.editor.unarranged().filter(|_| state.activity() == Activity::Editor);
    linked.or(pasted).or(edited).cloned().map(Request::Arrange)
}

/// The lines that go above the link.
pub fn share_text(state: &State) -> Vec<Msg> {
    match state.activity() {
        Activity::Game => Vec::from_iter(state.friend_game().and_then(|game| game.invitation())),
        Activity::Puzzle => state.puzzle.share_text(&state.common),
        _ => Vec::new(),
    }
}

/// The game in play. A remote friend gets the other side, and is not shown the values.
fn game_in_play(state: &State) -> Target {
    let game = state.game.current();
    let is_remote = game.setup.opponent == Opponent::Remote;
    let you = if is_remote { game.setup.you.other() } else { game.setup.you };
    Target::Game(OpenGame {
        moves: MoveList::whole(game.moves.on_board()),
        resignation: game.resignation,
        waits_to_reply: game.is_paused(),
        values: (state.shows_values() && !is_remote).then_some(true),
        ..OpenGame::new(game.id, Setup { you, ..game.setup })
    })
}

/// The moves on the board, as a game in which whoever gets the link may move for either side.
fn two_player_game(state: &State) -> Target {
    let setup =
        Setup { kind: state.kind(), opponent: Opponent::Friend, you: Mark::X, ..Setup::default() };
    Target::Game(OpenGame {
        moves: MoveList::whole(state.activity_game()),
        ..OpenGame::new(0, setup)
    })
}
