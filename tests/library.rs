//! What another program can do with the public items: list moves, and store and load values.

use std::collections::HashSet;
use std::fmt::Debug;

use noughts_and_crosses::engine::{Analysis, Level, Solver};
use noughts_and_crosses::rules::{
    Mark, Outcome, ParsePositionError, Position, Rules, Square, Variant,
};
use noughts_and_crosses::{gomoku, vanishing};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn reachable(rules: Rules) -> HashSet<Position> {
    let (mut all, mut next) = (HashSet::new(), vec![Position::new(rules)]);
    while let Some(position) = next.pop() {
        if all.insert(position) {
            next.extend(position.legal_moves().map(|square| position.play(square).unwrap()));
        }
    }
    all
}

#[test]
fn the_legal_moves_are_the_free_squares_until_the_game_ends() {
    let moves = |text| position(text).legal_moves().map(Square::number).collect::<Vec<_>>();
    assert_eq!(moves("XX./OO./... 3"), [3, 6, 7, 8, 9]);
    assert!(moves("XXX/OO./... 3").is_empty());
}

#[test]
fn a_position_knows_the_size_of_its_board() {
    let rules = position("..../..../.... 3").rules();
    assert_eq!((rules.width(), rules.height()), (4, 3));
}

#[test]
fn a_position_is_written_row_by_row_with_its_rule() {
    let rules = Rules::new(3, 2, 2).unwrap().misere();
    let played = Position::new(rules).play(rules.square(4).unwrap()).unwrap();
    assert_eq!(played.to_string(), ".../X.. 2 misere");
    assert_eq!(position(" .../X..  2 misere\r\n"), played);
}

#[test]
fn of_every_way_to_fill_a_board_exactly_those_that_play_reaches_are_read() {
    // On the single row, two lines can lie apart.
    for (width, height, run) in [(3, 3, 3), (4, 2, 2), (9, 1, 2), (2, 2, 1)] {
        let squares = u32::from(width * height);
        let mut read = HashSet::new();
        for code in 0..3_usize.pow(squares) {
            let cells: Vec<_> =
                (0..squares).map(|place| [".", "X", "O"][code / 3_usize.pow(place) % 3]).collect();
            let rows: Vec<_> = cells.chunks(width.into()).map(<[_]>::concat).collect();
            let text = format!("{} {run}", rows.join("/"));
            match text.parse::<Position>() {
                Ok(position) => {
                    assert_eq!(position.to_string(), text);
                    read.insert(position);
                }
                Err(error) => assert_eq!(error, ParsePositionError::Unreachable),
            }
        }
        assert_eq!(read, reachable(Rules::new(width, height, run).unwrap()));
    }
}

#[test]
fn a_bad_text_is_refused_with_its_reason() {
    let error = |text: &str| text.parse::<Position>().unwrap_err();
    for text in ["", "...", "... x", "... -3", "../... 2", "x.. 3", "é. 3", "... 3 loses"] {
        assert_eq!(error(text), ParsePositionError::Malformed, "{text}");
    }
    let row = |width| ".".repeat(width) + " 3";
    for text in ["/ 1", "... 0", "... 4", "... 259", &row(65), &row(259)] {
        assert_eq!(error(text), ParsePositionError::ImpossibleBoard, "{text}");
    }
}

const CLASSIC: &str = r#"{"width":3,"height":3,"run":3,"misere":false}"#;

#[track_caller]
fn is_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

#[track_caller]
fn is_refused<T: DeserializeOwned + Debug>(json: &str, reason: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.starts_with(reason), "{json}: {error}");
}

#[test]
fn the_serialized_forms_stay_as_they_are() {
    is_stored_as(Variant::Classic.rules(), CLASSIC);
    is_stored_as(Variant::Misere.rules(), &CLASSIC.replace("false", "true"));
    is_stored_as(Rules::new(8, 8, 4).unwrap().square(64).unwrap(), "63");
    is_stored_as(position("XO./.X./... 3"), &format!(r#"{{"rules":{CLASSIC},"marks":[17,2]}}"#));
    is_stored_as(Variant::Four, r#""Four""#);
    is_stored_as(Level::Hard, r#""Hard""#);
    let analysis = Solver::new().analyse(&position("XOX/OXO/OX. 3"), 100);
    is_stored_as(analysis, r#"{"moves":[[8,{"worst":99,"best":99}]]}"#);
}

#[test]
fn deserializing_refuses_what_the_rules_could_not_have_made() {
    is_refused::<Square>("225", "No board has that square");
    let (far, played) = (serde_json::from_str("64").unwrap(), position("X../.../... 3"));
    assert!(played.mark_at(far).is_none() && played.play(far).is_err());
    for (from, to) in [(r#"h":3"#, r#"h":0"#), (r#"t":3"#, r#"t":22"#), (r#"n":3"#, r#"n":4"#)] {
        is_refused::<Rules>(&CLASSIC.replace(from, to), "A board has");
    }
    // Both on one square, off the board, and O first.
    for marks in ["[1,1]", "[512,0]", "[0,1]"] {
        is_refused::<Position>(&format!(r#"{{"rules":{CLASSIC},"marks":{marks}}}"#), "No game");
    }
}

#[test]
fn deserializing_refuses_what_the_solver_could_not_have_made() {
    let entry = |square, worst, best| format!(r#"[{square},{{"worst":{worst},"best":{best}}}]"#);
    let twice = format!("{0},{0}", entry(4, 0, 0));
    for moves in [entry(0, 99, 0), entry(0, -128, 0), entry(0, 0, 100), entry(0, 0, 35), twice] {
        is_refused::<Analysis>(&format!(r#"{{"moves":[{moves}]}}"#), "no search");
    }
}

#[test]
fn an_analysis_loads_again_however_little_was_proved() {
    let boards = Variant::ALL.iter().map(|variant| variant.rules()).chain(Rules::new(8, 8, 5));
    for rules in boards {
        for budget in [0, 100, 10_000] {
            let analysis = Solver::new().analyse(&Position::new(rules), budget);
            let json = serde_json::to_string(&analysis).unwrap();
            assert_eq!(serde_json::from_str::<Analysis>(&json).unwrap(), analysis);
        }
    }
}

#[test]
fn another_program_can_play_vanishing_to_the_end() {
    let (solver, mut position) = (vanishing::Solver::new(), vanishing::Position::new());
    while let Some(square) = solver.choose(&position, Level::Perfect, 7) {
        position = position.play(square).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(position.moves_left(), vanishing::MOVE_LIMIT - 13);
}

#[test]
fn another_program_can_play_five_in_a_row_and_stop_a_search() {
    let (mut engine, mut position) = (gomoku::Engine::new(), gomoku::Position::new());
    position = position.play("H8".parse().unwrap()).unwrap();
    let reply = engine.choose_until(&position, Level::Perfect, u64::MAX, 7, || true).unwrap();
    position = position.play(reply).unwrap();
    let levels = [Level::Perfect, Level::Easy];
    while let Some(square) = engine.choose(&position, levels[position.turn() as usize], 2_000, 7) {
        position = position.play(square).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
}
