//! What the page itself says of a game: in the status line, on the squares and in a puzzle's goal.

use crate::coach::testing::{Checker, Oracle, key, named_squares, threat_made};
use crate::coach::threat_name;
use crate::engine::seeded;
use crate::games::{Game, Kind, Mark, Outcome, Square, Value, pick};
use crate::protocol::{Arg, Msg};
use crate::store::study::StudyIntent;
use crate::store::{Intent, say, selectors};
use crate::tests::Tab;

/// The sentences that must each be heard and confirmed.
pub const KEYS: &[&str] = &[
    "you_start",
    "goes_first",
    "you_played",
    "played",
    "turn_of",
    "wins",
    "vanished",
    "fading",
    "moves_left",
    "play_in",
    "would_send",
    "taken",
    "wrong_board",
    "hint_for",
    "has_squares",
    "free_squares",
    "oldest_mark",
    "boards_won",
    "study_turn",
    "value_win_in",
    "value_loss_in",
    "you_are",
    "goal_win",
    "played_named",
    "last_was",
    "has_threat",
    "touch_to_play",
];

/// Plays a game between two people and the start of one against the computer, studies the first,
/// and solves a puzzle.
pub fn hear_board(kind: Kind, checker: &mut Checker) {
    let mut tab = Tab::at(&format!("#board={kind}&vs=friend"));
    hear(&tab, checker);
    let whole = long_game(kind);
    for (count, &square) in whole.moves().iter().enumerate() {
        let earlier = whole.moves()[count.saturating_sub(1)];
        let refused = (count > 0).then_some(Intent::Move(earlier));
        let touch = kind.spec().needs_two_taps.then_some(Intent::Touch(square));
        for intent in
            refused.into_iter().chain([Intent::Describe]).chain(touch).chain([Intent::Move(square)])
        {
            tab.send(intent);
            hear(&tab, checker);
        }
    }
    if kind.side() == 3 {
        tab.intend(Intent::Study(StudyIntent::Open));
        tab.intend(Intent::ToggleValues);
        for intent in [Intent::Jump(2), Intent::Jump(3), Intent::Hint] {
            tab.intend(intent);
            hear(&tab, checker);
        }
        let mut tab = Tab::at(&format!("#board={kind}&vs=easy&you=o"));
        hear(&tab, checker);
        tab.send(Intent::Move(tab.state.shown_game().position().legal_moves()[0]));
        hear(&tab, checker);
    }
    if kind == Kind::Classic {
        hear(&Tab::at("#moves=1,2&puzzle=3"), checker);
    }
}

/// A game of random moves. On Vanishing they avoid making a line, so that it reaches its limit.
fn long_game(kind: Kind) -> Game {
    let (mut game, random) = (Game::new(kind), &mut seeded(2));
    loop {
        let (position, mut moves) = (game.position(), game.position().nearby_moves());
        if kind == Kind::Vanishing && moves.iter().any(|&it| !position.after(it).is_over()) {
            moves.retain(|&it| !position.after(it).is_over());
        }
        match pick(&moves, random) {
            Some(square) => game = game.after(square),
            None => return game,
        }
    }
}

/// Checks all that the page itself is saying now. The coach's sentences are checked at their
/// source.
fn hear(tab: &Tab, checker: &mut Checker) {
    let (status, game) = (selectors::status(&tab.state), tab.state.shown_game());
    let values =
        selectors::tiles(&tab.state).into_iter().filter_map(|it| Some((it.square, it.value?)));
    for (square, (mark, value)) in values.filter(|(_, (_, value))| *value != Value::Unknown) {
        let said = say::value(mark, value);
        note(&said, is_worth(&said, &game, square, &mut checker.oracle), &game, checker);
    }
    for said in [status.notices, status.narration, status.report].concat() {
        if !said.args.is_empty() && !key(&said).starts_with("hint_idea") {
            note(&said, is_true(&said, tab, &mut checker.oracle), &game, checker);
        }
    }
}

fn note(said: &Msg, verdict: Option<bool>, game: &Game, checker: &mut Checker) {
    assert_ne!(verdict, Some(false), "{said:?} is false in {game:?}");
    checker.confirmed.extend(verdict.map(|_| key(said).to_owned()));
}

fn number(said: &Msg, name: &str) -> Option<usize> {
    said.arg(name)?.numbers().pop()
}

/// Whether a square's value is true. Its count includes the move on that square, if the mover is
/// the side that completes the line.
fn is_worth(said: &Msg, game: &Game, square: Square, oracle: &mut Oracle) -> Option<bool> {
    let (me, after, count) = (game.turn(), game.after(square), number(said, "count"));
    let is_true = match key(said) {
        "value_win_in" => oracle.wins_in(&after, me, count? - 1)?,
        "value_loss_in" => oracle.wins_in(
            &after,
            me.other(),
            count? - usize::from(game.kind().spec().lines_lose),
        )?,
        "legend_draw" => return Some(oracle.result(&after, me)? == 0),
        _ => return None,
    };
    Some(is_true && said.arg("mark") == Some(&me.into()))
}

fn is_true(said: &Msg, tab: &Tab, oracle: &mut Oracle) -> Option<bool> {
    let game = &tab.state.shown_game();
    let (kind, position, turn) = (game.kind(), game.position(), game.turn());
    let cards = tab.state.game.announcer(&tab.state.common);
    let is = |side: Mark| {
        let names = [cards.name_of(side), say::mark(side)].map(Arg::Name);
        said.args.iter().any(|(_, arg)| *arg == side.into() || names.contains(arg))
    };
    let side = [Mark::X, Mark::O].into_iter().find(|&side| is(side));
    let names = said
        .args
        .iter()
        .filter_map(|(_, arg)| if let Arg::List(names) = arg { Some(names) } else { None });
    let by_name = names.flatten().map(|name| kind.parse_square(name).unwrap());
    let squares = if kind.is_lettered() { by_name.collect() } else { named_squares(said) };
    let all_hold = |mark: Option<Mark>| squares.iter().all(|&it| position.mark_at(it) == mark);
    let boards_are = |outcome: Option<Outcome>| {
        let boards = (1..).zip(position.small_boards()).filter(|it| it.1 == outcome);
        let boards = Vec::from_iter(boards.map(|(number, _)| number));
        number(said, "count") == Some(boards.len())
            && said.arg("boards").map(Arg::numbers) == Some(boards)
    };
    let is_last = || game.last_move() == Some(squares[0]);
    Some(match key(said) {
        "you_start" => is(turn) && cards.you == Some(turn),
        "goes_first" | "turn_of" | "thinking" | "study_turn" | "hint_for" | "you_are" => is(turn),
        "you_played" => is_last() && cards.you == Some(turn.other()),
        "last_was" => is_last(),
        "gomoku_makes" => {
            let made =
                threat_made(&game.truncated(game.len() - 1), game.last_move()?, turn.other());
            said.arg("threat") == Some(&Arg::Name(threat_name(made?)))
        }
        "has_threat" => all_hold(side) && (3..=4).contains(&squares.len()),
        "touch_to_play" => tab.state.board.input.touched() == Some(squares[0]),
        "played" | "played_named" => is_last() && is(turn.other()),
        "wins" => position.is_won_by(side?),
        "vanished" => is(turn.other()) && game.moves()[game.len() - 7] == squares[0],
        "fading" => is(turn) && game.moves()[game.len() - 6] == squares[0],
        "oldest_mark" => all_hold(side) && game.life_of(squares[0]) == Some(1),
        "moves_left" => number(said, "count")? + game.len() == kind.spec().longest_game,
        "play_in" | "wrong_board" => position.forced_board() == number(said, "number"),
        "would_send" => {
            position.after(tab.state.board.input.touched()?).forced_board()
                == number(said, "number")
        }
        "taken" | "has_squares" => side.is_some() && all_hold(side),
        "free_squares" => all_hold(None),
        "boards_won" => boards_are(side.map(Outcome::Won)),
        "boards_drawn" => boards_are(Some(Outcome::Draw)),
        "boards_open" => boards_are(None),
        "goal_win" => oracle.wins_in(game, turn, number(said, "count")?)?,
        // These are about the part of the board that the keyboard is in.
        "in_board" | "near_square" | "nothing_near" | "has_no_squares" => return None,
        other => panic!("{other} has no rule"),
    })
}
