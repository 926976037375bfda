//! What one feature can ask to happen in another.

use crate::protocol::{Animation, Msg, Puzzle};
use crate::records::{GameResult, PlayerId, Setup};
use crate::store::game::OpenGame;
use crate::store::navigation::NavigationIntent;
use crate::store::{Activity, Dialog, Milestone};

#[derive(Clone)]
pub enum Command {
    /// Put this activity on the board, and bring the board into view.
    Show(Activity),
    Navigate(NavigationIntent),
    /// Close this dialog, if it is the one that is open.
    CloseDialog(Dialog),
    /// Play one of the coach's animations on the board.
    Animate(Animation),
    /// A game has ended, or an attempt was solved or missed. If that activity is on the board, play
    /// the result's sound, with confetti for a win or a milestone.
    ShowResult(Activity, GameResult, Option<Milestone>),

    /// Make this the game in play, and show it.
    StartGame(OpenGame),
    /// The same, for a game that was chosen in History. Back returns to the list.
    ResumeGame(OpenGame),
    /// Put an empty game with this setup in place of a friend's. Whatever is in view stays there.
    LeaveGame(Setup),
    /// The game with this id was deleted from History.
    GameDeleted(u32),
    /// The deletion of the game in play was undone, so put it back.
    GameUndeleted(OpenGame),

    /// Make this the current player. Any page or dialog stays open.
    SwitchPlayer(PlayerId),
    /// The same, as the answer to "Who is playing?". It opens any lesson that was waiting for that.
    ChoosePlayer(PlayerId),

    /// The study on the board was deleted, so close it.
    StudyDeleted,
    /// Try one of a study's moves again, as this puzzle.
    Retry(Puzzle),
    /// The puzzle on the board could not be made, for this reason. Go back to what was there.
    PuzzleRefused(Msg),
}
