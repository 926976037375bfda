use crate::games::{Game, Kind, Line, Mark, Reason, Square, Threat, Value};

fn square(name: &str) -> Square {
    Kind::Gomoku.parse_square(name).unwrap()
}

/// The game in which X has these marks, and O has those and then some that are far from them all.
fn with_marks(x: &str, o: &str) -> Game {
    let others = o.split_whitespace().chain("a1 o1 a15 o15 a8 o8 h1 h15".split(' '));
    let moves = x.split(' ').zip(others).flat_map(|(x, o)| [x, o]).collect::<Vec<_>>();
    Game::named(&moves.join(" "))
}

#[test]
fn squares_are_numbered_in_reading_order_and_named_from_the_bottom() {
    assert_eq!(
        ["a15", "o15", "H8", "113", "o1"].map(|it| square(it).number()),
        [1, 15, 113, 113, 225]
    );
    assert_eq!(Kind::Gomoku.square_name(square("i10")), "i10");
    assert_eq!(["p1", "a0", "a16", "226"].map(|it| Kind::Gomoku.parse_square(it)), [None; 4]);
    assert_eq!(Kind::Six.parse_square("a15"), None);
}

#[test]
fn a_move_is_named_for_the_strongest_threat_that_it_makes() {
    for (x, o, played, threat) in [
        ("h8", "", "i8", None),
        ("h8 i8", "", "j8", Some(Threat::OpenThree)),
        ("h8 i9", "", "k11", Some(Threat::OpenThree)),
        ("h8 i8", "g8", "j8", None),
        // Both ends are free, but there is no room for an open four.
        ("h8 i8", "f8 l8", "j8", None),
        ("a3 b3", "", "c3", None),
        ("h8 i8 j8", "g8", "k8", Some(Threat::Four)),
        ("h8 i8 l8", "", "k8", Some(Threat::Four)),
        ("h8 i8 j8", "", "k8", Some(Threat::OpenFour)),
        ("h8 i8 j9 j10", "", "j8", Some(Threat::DoubleThree)),
        ("h8 i8 j8 k9 k10", "g8", "k8", Some(Threat::FourAndThree)),
        ("h8 i8 j8 k9 k10 k11", "g8 k12", "k8", Some(Threat::DoubleFour)),
        ("e8 g8 i8 k8", "", "h8", Some(Threat::DoubleFour)),
        ("h8 i8 j8 k8", "g8", "l8", None),
    ] {
        let made = with_marks(x, o).position().threat_made(square(played));
        assert_eq!(made.map(|it| it.0), threat, "{played} after {x} against {o}");
    }
}

#[test]
fn fours_and_open_threes_are_listed_once_each() {
    let position = with_marks("h8 i8 j8 c3 d4 f6 g7", "").position();
    let marks = |names: &str| Vec::from_iter(names.split(' ').map(square));
    let threats = position.standing_threats(Mark::X);
    assert!(threats.contains(&(Threat::Four, marks("g7 f6 d4 c3"))), "{threats:?}");
    assert_eq!(threats.iter().filter(|it| it.1 == marks("h8 i8 j8")).count(), 1);
    assert_eq!(position.threats(Mark::X).squares, [square("e5")]);
}

#[test]
fn a_reason_comes_with_the_line_that_it_is_about() {
    let explain = |game: Game, name, value| {
        let (reason, pattern) =
            game.position().analyst().explain(square(name), &[(square(name), value)]);
        (reason, pattern.lines)
    };
    let (even, line) = (Value::Chance(50), |from, to| vec![Line(square(from), square(to))]);
    assert_eq!(
        explain(with_marks("c3 m3 c13", "h8 i8 j8"), "k8", even),
        (Reason::StopsThree, line("h8", "j8"))
    );
    assert_eq!(
        explain(with_marks("c3 m3", "h8 i8"), "j8", even),
        (Reason::Hinders, line("h8", "j8"))
    );
    assert_eq!(explain(with_marks("h8", ""), "i9", even), (Reason::Grows, line("i9", "h8")));
    let prevents = explain(with_marks("c3 m3 c13 m13", "h8 i8 j9 j10"), "j8", even).0;
    assert_eq!(prevents, Reason::Prevents(Threat::DoubleThree));
    // After the four on g3 is blocked, k8 makes a four, and then k9 an open four.
    let chain = with_marks("h8 i8 j8 k10 k11 d3 e3 f3", "g8 c3");
    assert_eq!(explain(chain.clone(), "g3", Value::Win(None)).0, Reason::Chains);
    assert_eq!(explain(chain, "g3", even).0, Reason::Makes(Threat::Four));
}

#[test]
fn a_board_that_fills_with_no_five_is_dead_before_it_is_drawn() {
    let game = Game::full_gomoku();
    assert_eq!((game.len(), game.position().outcome()), (225, Some(crate::games::Outcome::Draw)));
    assert!(game.truncated(223).position().is_dead() && !game.truncated(100).position().is_dead());
}
