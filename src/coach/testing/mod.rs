//! Helpers for the coach's tests: simple reference definitions that do not use the coach's code,
//! and checks that apply to every scene.

mod claims;
mod oracle;

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IteratorRandom;

pub use self::claims::{Checker, Context, threat_made, wins_by_fours};
pub use self::oracle::Oracle;
pub use super::hint::recommend;
use crate::engine::{Level, seeded};
use crate::games::{self, Engines, Game, Kind, Line};
use crate::protocol::{Arg, Msg, Review, Scene};
use crate::rules::{Mark, Outcome, Position, Square, Squares};

/// The coach's entry points, each run with new engines so that nothing is cached.
pub mod cold {
    use super::engines;
    use crate::coach::{self, puzzles};
    use crate::games::{Game, Mark};
    use crate::protocol::{Animation, Hint, Judgement, Msg, Puzzle, PuzzleSpec, Review, Values};

    pub fn hint(game: &Game) -> Hint {
        coach::hint::hint(&mut engines(), game).unwrap()
    }

    pub fn values(game: &Game, progress: &mut dyn FnMut(Values)) -> Values {
        coach::values::study(&mut engines(), game, progress).unwrap()
    }

    pub fn review(game: &Game, you: Option<Mark>) -> Review {
        super::review_with(&mut engines(), game, you)
    }

    pub fn make(spec: &PuzzleSpec) -> Result<Puzzle, Msg> {
        puzzles::make(&mut engines(), spec)
    }

    pub fn check(puzzle: &Puzzle) -> Result<Puzzle, Msg> {
        puzzles::check(&mut engines(), puzzle)
    }

    pub fn judge(puzzle: &Puzzle, game: &Game) -> Judgement {
        puzzles::judge(&mut engines(), puzzle, game)
    }

    pub fn puzzle_hint(puzzle: &Puzzle, game: &Game) -> Hint {
        puzzles::hint(&mut engines(), puzzle, game).unwrap()
    }

    pub fn solution(puzzle: &Puzzle) -> Animation {
        puzzles::solution(&mut engines(), puzzle)
    }
}

pub fn engines() -> Engines {
    Engines::new(|| 0.0)
}

/// The review of a game. If it is unfinished, the side to move has resigned.
pub fn review_with(engines: &mut Engines, game: &Game, you: Option<Mark>) -> Review {
    let winner = match game.position().outcome() {
        Some(Outcome::Won(mark)) => Some(mark),
        Some(Outcome::Draw) => None,
        None => Some(game.turn().other()),
    };
    crate::coach::review::review(engines, game, winner, you, &mut drop)
}

/// The library's position after a game on a plain board.
pub fn at(game: &Game) -> Position {
    let games::Position::Plain(position) = game.position() else { panic!("{game:?}") };
    position
}

/// A finished game of random moves, on any board.
pub fn random_game(kind: Kind, seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(kind), seeded(seed));
    while let Some(square) = game.position().legal_moves().into_iter().choose(&mut random) {
        game = game.after(square);
    }
    game
}

/// A game that reaches `position`. Any order will do, as no part of an unfinished game has a line.
pub fn game_reaching(kind: Kind, position: &Position) -> Game {
    let mut marks = [Mark::X, Mark::O].map(|mark| position.marks(mark).iter());
    let moves: Vec<Square> = (0..).map_while(|turn: usize| marks[turn % 2].next()).collect();
    Game::replay(kind, &moves).unwrap()
}

/// A canonical form, which is the same for a position and all its rotations and reflections.
pub fn least_image(position: &Position) -> Option<[u64; 2]> {
    let marks = [Mark::X, Mark::O].map(|mark| position.marks(mark));
    position.rules().symmetries().map(|turn| marks.map(|marks| turn.of_squares(marks).0)).min()
}

/// True for exactly one of a position's rotations and reflections: the canonical one.
pub fn stands_for_its_images(position: &Position) -> bool {
    least_image(position) == Some([Mark::X, Mark::O].map(|mark| position.marks(mark).0))
}

/// A finished game between players who win or block, when they can, with probability `care` / 10.
pub fn seeded_game(kind: Kind, care: u32, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(kind), seeded(seed));
    while !at(&game).is_over() {
        let position = at(&game);
        let urgent = [game.turn(), game.turn().other()].map(|mark| finishers(&position, mark));
        let seen = urgent.into_iter().find(|squares| !squares.is_empty());
        let choices = seen.filter(|_| rng.random_range(0..10) < care).unwrap_or(position.free());
        game = game.after(choices.iter().choose(&mut rng).unwrap());
    }
    game
}

/// The free squares that would give `mark` a line, found by trying each.
pub fn finishers(position: &Position, mark: Mark) -> Squares {
    finishers_with(position, mark, Squares::NONE)
}

/// The free squares that would give `mark` two new ways to complete a line.
pub fn fork_squares(position: &Position, mark: Mark) -> Squares {
    let old = finishers(position, mark);
    (position.free() - old).filter(|s| (finishers_with(position, mark, s.into()) - old).has_many())
}

fn finishers_with(position: &Position, mark: Mark, extra: Squares) -> Squares {
    let (lines, marks) = (position.rules().lines(), position.marks(mark) | extra);
    (position.free() - extra).filter(|s| lines.iter().any(|&line| (line - marks - s).is_empty()))
}

pub fn key(message: &Msg) -> &str {
    &message.key
}

/// A message's arguments, by name.
fn arguments(message: &Msg) -> impl Iterator<Item = (&str, &Arg)> {
    message.args.iter().map(|(name, arg)| (name.as_str(), arg))
}

/// The squares that a message names, in the order of its arguments.
pub fn named_squares(message: &Msg) -> Vec<Square> {
    let squares = |(name, argument): (&str, &Arg)| match argument {
        Arg::Number(number) if name == "square" => vec![Square::at(number - 1)],
        Arg::Squares(squares) => squares.clone(),
        _ => Vec::new(),
    };
    arguments(message).flat_map(squares).collect()
}

/// How many characters a message takes in English.
pub fn length(message: &Msg) -> usize {
    static ENGLISH: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let files = [
            include_str!("../../text/en/coach.txt"),
            include_str!("../../text/en/lessons.txt"),
            include_str!("../../text/en/puzzles.txt"),
            include_str!("../../text/en/ultimate.txt"),
            include_str!("../../text/en/gomoku.txt"),
        ];
        let entries = files.into_iter().flat_map(str::lines).filter_map(|l| l.split_once(" = "));
        entries.map(|(key, sentence)| (key.trim_end_matches(".other"), sentence)).collect()
    });
    let fill = |sentence: String, (name, argument): (&str, &Arg)| {
        let text = match argument {
            Arg::Number(number) => number.to_string(),
            Arg::Squares(squares) => {
                squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" or ")
            }
            Arg::Side(mark) => mark.to_string(),
            Arg::Name(name) => "-".repeat(length(name)),
            other => panic!("the coach has no use for {other:?}"),
        };
        sentence.replace(&format!("{{{name}}}"), &text)
    };
    arguments(message).fold(ENGLISH[key(message)].to_owned(), fill).chars().count()
}

/// Whether a sentence is about `side`. It must use its "you" form if `side` is addressed as "you",
/// and must otherwise name the side.
pub fn is_about(said: &Msg, side: Mark, you: Option<Mark>) -> bool {
    match you == Some(side) {
        true => key(said).ends_with("_you"),
        false => said.args.iter().any(|(_, arg)| *arg == Arg::from(side)),
    }
}

/// Asserts that the moves are legal, and that the text fits on a phone and mentions only marked
/// squares. On a plain board, also asserts that no drawn line holds marks of both sides.
pub fn assert_scene_is_sound(scene: &Scene) {
    assert_eq!(Game::replay(scene.game.kind(), scene.game.moves()).as_ref(), Ok(&scene.game));
    let characters: usize = scene.says.iter().map(|sentence| length(sentence) + 1).sum();
    assert!(
        characters <= if scene.game.kind().spec().is_solved { 115 } else { 125 },
        "{characters} characters in {scene:?}"
    );
    for square in scene.says.iter().flat_map(named_squares) {
        let is_pointed = scene.pointers.iter().any(|pointer| pointer.0 == square);
        assert!(is_pointed || scene.game.last_move() == Some(square), "{square} in {scene:?}");
    }
    let games::Position::Plain(position) = scene.game.position() else { return };
    let lines = position.rules().lines();
    for &drawn in &scene.lines {
        let line = lines.iter().find(|&&line| Line::through(line) == Some(drawn));
        // The line that a move has just blocked, or failed to fill, may be drawn too.
        let line = *line.expect("it is a line") - Squares::from_iter(scene.game.last_move());
        let sides = [Mark::X, Mark::O].map(|mark| line.intersects(position.marks(mark)));
        assert_ne!(sides, [true, true], "{drawn:?} in {scene:?}");
    }
}

/// A finished game between two levels, X's first.
pub fn match_game(engines: &mut Engines, kind: Kind, levels: [Level; 2], seed: u32) -> Game {
    let mut game = Game::new(kind);
    while !game.position().is_over() {
        let (level, seed) = (levels[game.len() % 2], 100 * seed + game.len() as u32);
        game.play(game.position().analyst().reply(engines, level, seed).unwrap()).unwrap();
    }
    game
}
