//! Which message fits a fact.

use super::messages::*;
use super::names::*;
use crate::engine::Level;
use crate::games::{Illegal, Kind, Mark, Numbering, PlaceNames, Square, Unreachable, Value};
use crate::protocol::{Aim, Basis, Msg};
use crate::records::{Name, Names, Opponent};
use crate::records::{Player, TrophyGoal};

/// What to expect of an opponent. It says that Perfect never loses only where that is proved.
pub fn about_opponent_on(who: Opponent, kind: Kind) -> Msg {
    match (who, kind) {
        (Opponent::Computer(Level::Perfect), Kind::Six) => about_perfect_six(),
        (Opponent::Computer(Level::Perfect), Kind::Vanishing) => about_perfect_vanishing(),
        (Opponent::Computer(Level::Perfect), _) if !kind.spec().is_solved => about_champion(),
        _ => about_opponent(who),
    }
}

/// Why the rules forbid a move, and what to do instead.
pub fn illegal(why: Illegal, kind: Kind) -> Msg {
    match why {
        Illegal::OffBoard => match kind.spec().numbering {
            Numbering::ReadingOrder => off_board(kind.last_number()),
            Numbering::BoardThenSquare => off_big_board(),
            Numbering::LetterAndRow => off_lettered_board(),
        },
        Illegal::Taken(square, mark) => taken(square, mark),
        Illegal::Fading(square) => still_fading(square),
        Illegal::WrongBoard(board) => wrong_board(board),
        Illegal::ClosedBoard(board) => closed_board(board),
        Illegal::GameOver => game_over(),
    }
}

pub fn unreachable(why: Unreachable) -> Msg {
    match why {
        Unreachable::Counts(x, o) => unreachable_counts(x, o),
        Unreachable::EndedSooner => unreachable_ended(),
        Unreachable::TooMany(mark) => unreachable_many(mark),
        Unreachable::BoardEndedSooner(board) => unreachable_board(board),
        Unreachable::Unanswered(mark, board) => unreachable_sent(mark, board),
        Unreachable::Closed(board) => unreachable_closed(board),
        Unreachable::NoOrder => unreachable_order(),
        Unreachable::NoOrderFound => unreachable_unknown(),
    }
}

pub fn squares_held(mark: Mark, squares: Vec<Square>) -> Msg {
    if squares.is_empty() { has_no_squares(mark) } else { has_squares(mark, squares) }
}

/// What a puzzle asks for, after so many of the player's moves.
pub fn goal(aim: Aim, moves_made: usize) -> Msg {
    match aim.after(moves_made) {
        Aim::WinIn(moves) => goal_win(moves.into()),
        Aim::Chain(moves @ ..=1) => goal_win(moves.into()),
        Aim::Chain(moves) => goal_chain(moves.into()),
        Aim::Stop(moves) => goal_stop(moves.into()),
        Aim::Save => goal_save(),
        Aim::Hold => goal_hold(),
        Aim::Best | Aim::Send(_) | Aim::Capture => goal_best(),
    }
}

pub fn exam_result(has_passed: bool) -> Msg {
    if has_passed { passed() } else { not_yet() }
}

pub fn basis(basis: Basis) -> Msg {
    match basis {
        Basis::Proved => basis_proved(),
        Basis::Margin(points) => basis_margin(points.into()),
    }
}

/// What a move is worth to `mark`.
pub fn value(mark: Mark, value: Value) -> Msg {
    match value {
        Value::Win(Some(moves)) => value_win_in(mark, moves.into()),
        Value::Loss(Some(moves)) => value_loss_in(mark, moves.into()),
        Value::Win(None) => legend_win(mark),
        Value::Loss(None) => legend_loss(mark),
        Value::Draw => legend_draw(),
        Value::Chance(percent) => value_chance(mark, percent.into()),
        Value::Unknown => value_unknown(),
    }
}

pub fn player_name(player: &Player) -> Msg {
    let name = match player.name.given() {
        Some(name) => verbatim(name),
        None if player.is_me() => return first_player(),
        None => no_name(),
    };
    if player.number > 1 { namesake(name, player.number) } else { name }
}

/// Two people by their names, or else as Player 1 and Player 2.
pub fn seat_names(names: &Names) -> [Msg; 2] {
    [0, 1].map(|seat| names[seat].given().map_or_else(|| player(seat + 1), verbatim))
}

pub fn friend_name(name: &Name) -> Msg {
    name.given().map_or_else(friend, verbatim)
}

/// A board, and who played on it.
pub fn game_title(kind: Kind, who: Opponent, names: &Names) -> Msg {
    let [first, second] = seat_names(names);
    let players = match who {
        Opponent::Remote => versus(you(), friend_name(&names[1])),
        _ if names.iter().any(|name| name.given().is_some()) => versus(first, second),
        _ => opponent_on(who, kind),
    };
    pairing(board_name(kind), players)
}

/// What it takes to earn a trophy.
pub fn trophy_goal(kind: Kind, level: Level) -> Msg {
    let (rival, board) = (character(level), board_name(kind));
    match TrophyGoal::of(kind, level) {
        TrophyGoal::Win => trophy_by_win(rival, board),
        TrophyGoal::WinAsX => trophy_by_win_first(rival, board),
        TrophyGoal::Draw => trophy_by_draw(rival, board),
    }
}

/// Where a square is on its board, or in its small board, unless its name says that.
pub fn place_of(kind: Kind, square: Square) -> Option<Msg> {
    let (row, column) = kind.locate(square);
    match kind.spec().place_names {
        PlaceNames::Directions => Some(place(row % 3 * 3 + column % 3 + 1)),
        PlaceNames::RowAndColumn => Some(row_and_column(row + 1, column + 1)),
        PlaceNames::None => None,
    }
}

/// A board's rule in one sentence, for a puzzle.
pub fn board_goal(kind: Kind) -> Msg {
    match kind {
        Kind::Classic | Kind::Misere => board_help(kind),
        Kind::Vanishing => goal_vanishing(),
        Kind::Four | Kind::Five | Kind::Six => goal_four(),
        Kind::Ultimate => goal_ultimate(),
        Kind::Gomoku => goal_five(),
    }
}

/// On a board that nobody has solved, the top level is not called Perfect.
pub fn opponent_on(who: Opponent, kind: Kind) -> Msg {
    let is_champion = who == Opponent::Computer(Level::Perfect) && !kind.spec().is_solved;
    if is_champion { champion() } else { opponent(who) }
}

pub fn board_help(kind: Kind) -> Msg {
    match kind {
        Kind::Classic => help_line(3),
        Kind::Misere => help_misere(),
        Kind::Vanishing => help_vanishing(),
        Kind::Four | Kind::Five | Kind::Six => help_line(4),
        Kind::Ultimate => help_ultimate(),
        Kind::Gomoku => help_line(5),
    }
}

/// The keys that choose a square and ask for help. Where squares have letters, H and N are columns.
pub fn board_keys(kind: Kind) -> [Msg; 2] {
    if kind.is_lettered() { [keys_names(), keys_help()] } else { [keys_digits(), keys_letters()] }
}
