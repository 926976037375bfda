//! What is sent when the player shares or copies the board.

use crate::games::{Game, Mark};
use crate::protocol::Msg;
use crate::records::live::Invitation;
use crate::records::{Opponent, Setup};
use crate::store::game::OpenGame;
use crate::store::sharing::{Link, Target};
use crate::store::{Activity, MoveList, State, say};

/// The link to what is on the board.
pub fn link(state: &State) -> Link {
    let target = match state.activity() {
        Activity::Game => invitation(state).map_or_else(|| game_in_play(state), Target::Invitation),
        Activity::Study if state.activity_game().set_up() == 0 => two_player_game(state),
        Activity::Study | Activity::Editor => Target::Study {
            game: state.reachable_game().unwrap_or_else(|_| state.shown_game()),
            shows_values: state.sharing.shows_answers(),
        },
        Activity::Puzzle => {
            state.puzzle.link_target(state.records()).unwrap_or_else(|| two_player_game(state))
        }
        Activity::Lesson => Target::Lesson(state.lesson.current().lesson),
    };
    Link { language: None, target: Some(target) }
}

/// The lines that go above the link.
pub fn share_text(state: &State) -> Vec<Msg> {
    match (state.activity(), invitation(state)) {
        (Activity::Game, Some(Invitation { from, kind, .. })) => {
            vec![say::invitation(say::friend_name(&from), say::board_name(kind))]
        }
        (Activity::Puzzle, _) => state.puzzle.share_text(&state.common),
        _ => Vec::new(),
    }
}

fn invitation(state: &State) -> Option<Invitation> {
    state.live_game().filter(|_| !state.sharing.sends_moves()).map(|live| live.room.invitation())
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
        values: state.sharing.shows_answers().then_some(true),
        ..OpenGame::new(0, setup)
    })
}

/// The whole of the line that a study is following, or the editor's position.
pub fn game_to_copy(state: &State) -> Result<Game, Msg> {
    match state.activity() {
        Activity::Study => Ok(state.study.current().moves.game.clone()),
        _ => state.reachable_game(),
    }
}

/// The position on the board, without the moves that led to it.
pub fn position_to_copy(state: &State) -> Result<Game, Msg> {
    Ok(state.reachable_game()?.with_set_up(usize::MAX))
}
