//! Every sentence about a game is true, whoever says it.
//!
//! One test gathers them from hints, reviews, second tries, puzzles, lessons and the status line,
//! on every board, and holds each against the plain searches of `coach::testing`. It fails if a
//! sentence has no rule, or if one with a count, a side or a square is never confirmed.

mod status;

use strum::VariantArray;

use super::Tab;
use crate::coach::testing::{Checker, Context, match_game, random_game, recommend};
use crate::coach::{Coach, SIGNATURES};
use crate::engine::Level;
use crate::games::{Aim, Engines, Game, Kind, Mark, Outcome, Value};
use crate::protocol::{Answer, Lesson, Progress, Puzzle, PuzzleSpec, Request, Review};

/// How many wrong moves are tried at each turn of a puzzle, on a board with more than nine squares.
const WRONG_TRIES: usize = 3;

/// How many of a game's turns get a hint.
const MOST_HINTS: usize = 25;

struct Listener {
    coach: Coach,
    checker: Checker,
}

impl Listener {
    fn ask(&mut self, request: Request) -> Answer {
        self.coach.answer(&request, 0)
    }

    /// Hints, and the review.
    fn hear_game(&mut self, game: &Game, you: Option<Mark>) -> Review {
        // Late positions come first, as most of what can be proved on a large board is there.
        for count in (0..game.len()).rev().take(MOST_HINTS) {
            if let Answer::Hint(hint) = self.ask(Request::Hint(game.truncated(count), None)) {
                self.checker.hint(&hint);
            }
        }
        self.hear_review(game, you)
    }

    /// The hint that each move would get, if it were the best in a game that looks even.
    fn hear_every_reason(&mut self, game: &Game) {
        for square in game.position().nearby_moves() {
            self.checker.hint(&recommend(game, square, &[(square, Value::Chance(50))]));
        }
    }

    /// If the game is unfinished, the side to move has resigned.
    fn hear_review(&mut self, game: &Game, you: Option<Mark>) -> Review {
        let resignation = Some(Outcome::Won(game.turn().other()));
        let Answer::Review(review) = self.ask(Request::review_of(game, resignation, you).unwrap())
        else {
            panic!("{game:?} has no review")
        };
        self.checker.review(game, you, &review);
        review
    }

    /// Follows the hints to the end, with some other moves on the way, and watches the solution.
    fn hear_puzzle(&mut self, puzzle: &Puzzle) {
        let mut next = Some(puzzle.start.clone());
        while let Some(game) = next.take() {
            let Answer::Hint(hint) = self.ask(Request::Hint(game.clone(), Some(puzzle.clone())))
            else {
                panic!("{puzzle:?} has no hint")
            };
            self.checker.hint(&hint);
            let (right, moves) = (hint.answer.pointers[0].0, game.position().legal_moves());
            let every = if game.kind().side() > 3 { moves.len().div_ceil(WRONG_TRIES) } else { 1 };
            for square in moves.into_iter().step_by(every).chain([right]) {
                let tried = game.after(square);
                let Answer::Judgement(mut it) =
                    self.ask(Request::Judge(puzzle.clone(), tried.clone()))
                else {
                    panic!("{tried:?} is not judged")
                };
                self.checker.answer(puzzle, &tried, &it.animation);
                next =
                    it.animation.pop().filter(|_| it.progress == Progress::Open).map(|it| it.game);
            }
        }
        if let Answer::Animation(solution) = self.ask(Request::Solution(puzzle.clone())) {
            let tried = solution[0].game.after(solution[0].pointers[0].0);
            self.checker.answer(puzzle, &tried, &solution);
        }
    }

    /// The reasons for which the position is not some puzzle.
    fn hear_refusals(&mut self, start: &Game) {
        let claim = |aim| Request::Check(Puzzle { start: start.clone(), aim, theme: None });
        let claims = [Aim::WinIn(1), Aim::WinIn(2), Aim::Save].map(claim);
        for request in
            claims.into_iter().chain([Request::Make(PuzzleSpec::Position(start.clone()))])
        {
            if let Answer::Refusal(why) = self.ask(request) {
                self.checker
                    .sentence(&why, &Context { shown: start.clone(), ..Context::default() });
            }
        }
    }

    fn hear_lesson(&mut self, lesson: Lesson) {
        let Answer::LessonContent(content) = self.ask(Request::Lesson(lesson)) else { return };
        for step in content.steps {
            let (shown, puzzle) = (step.puzzle.start.clone(), Some(step.puzzle.clone()));
            self.checker.sentence(&step.goal, &Context { shown, puzzle, ..Context::default() });
            // A step that rests on an estimate needs the page's whole effort.
            if step.basis.is_none() || step.puzzle.aim != Aim::Best {
                self.hear_puzzle(&step.puzzle);
            }
        }
    }

    fn hear_board(&mut self, kind: Kind) {
        let mut games = Vec::new();
        let mut listeners = [None, Some(Mark::X), Some(Mark::O)].into_iter().cycle();
        for seed in 0..if kind.side() == 3 { 24 } else { 2 } {
            let levels = [[Level::Medium, Level::Hard], [Level::Perfect; 2]][seed as usize % 2];
            let game = match_game(&mut Engines::with_effort(5_000), kind, levels, seed);
            games.push(game.truncated(game.len() / 2));
            games.extend((kind.side() < 6 || !kind.spec().is_solved).then_some(game));
            games.extend(
                (kind.side() == 3 || kind == Kind::Ultimate)
                    .then(|| random_game(kind, seed.into())),
            );
        }
        for game in games.iter().filter(|game| kind.side() == 3 || game.len() > 5) {
            let review = self.hear_game(game, listeners.next().flatten());
            review.notes.iter().flat_map(|note| &note.retry).for_each(|it| self.hear_puzzle(it));
            if kind.side() == 3 {
                self.hear_refusals(&game.truncated(game.len() - 1));
            }
        }
        for step in 0..5 {
            let spec = PuzzleSpec::Ladder { step, theme: None, kind: Some(kind), seed: 1 };
            if let Answer::Puzzle(puzzle) = self.ask(Request::Make(spec)) {
                self.hear_puzzle(&puzzle);
            }
        }
    }
}

#[test]
fn every_count_side_and_square_in_every_sentence_is_true() {
    let mut listener =
        Listener { coach: Coach::with_effort(20_000, || 0.0), checker: Checker::default() };
    Lesson::VARIANTS.iter().for_each(|&lesson| listener.hear_lesson(lesson));
    Kind::VARIANTS.iter().for_each(|&kind| listener.hear_board(kind));
    // Vanishing is lost for O from the start after this first move.
    listener.hear_game(&Game::of(Kind::Vanishing, &[2, 1, 5, 3, 8]), Some(Mark::O));
    listener.hear_game(&Game::of(Kind::Vanishing, &[2]), Some(Mark::O));
    // O's last move lets X win by a chain of fours.
    let names = "h8 i9 j8 k8 i7 k9 g9 k7 f8 i8 e7 f10 j9 j7 h9 d6 h6 h10";
    listener.hear_review(&Game::named(names), None);
    (0..12).for_each(|count| listener.hear_every_reason(&Game::named(names).truncated(count)));
    // O, who is well behind, ignores an open three in one game and a four in the other.
    for names in ["h8 i9 i8 h9 j8 a1 k8 g8 l8", "h8 g8 i8 h9 j8 i10 k8 a1 l8"] {
        listener.hear_review(&Game::named(names), Some(Mark::O));
    }
    // Free choices are seldom the point on Ultimate, so it takes more games to hear of them.
    listener.coach = Coach::with_effort(4_000, || 0.0);
    for seed in 2..10 {
        let game = random_game(Kind::Ultimate, seed);
        listener.hear_review(&game, None);
        listener.hear_every_reason(&game.truncated(game.len() * 2 / 3));
    }
    Kind::VARIANTS.iter().for_each(|&kind| status::hear_board(kind, &mut listener.checker));

    let with_facts = SIGNATURES.iter().copied().flatten().filter_map(|it| it.split_once(' '));
    let keys =
        with_facts.map(|(key, _)| key.trim_end_matches("_you")).chain(status::KEYS.iter().copied());
    let unconfirmed = Vec::from_iter(keys.filter(|&key| !listener.checker.confirmed.contains(key)));
    assert!(unconfirmed.is_empty(), "{unconfirmed:?}");
}

#[test]
fn the_praise_for_a_second_try_counts_the_moves_that_are_still_to_come() {
    let mut tab = Tab::at("#vs=medium&moves=2,4,8,5,9,6");
    tab.press("Review");
    tab.press("Try again");
    tab.play(&[5]);
    tab.says("Then you can win in 2 more moves.");
    let mut tab = Tab::at("#lesson=opening");
    tab.press("My turn");
    for _ in 0..2 {
        tab.play_hint();
        tab.press("Next");
    }
    tab.play(&[5]);
    tab.says("O must block at 8. Then you can win in 2 more moves.");
}
