//! Reviews of every game on the small boards, and of seeded games on all of them.
//!
//! A note depends only on a position and a move, and the summary only on the judged moves. So each
//! note is checked once, and only the summary is checked for each of the games.

use std::collections::HashMap;

use super::claims::{Facts, assert_note_is_true, assert_summary_is_true};
use crate::coach::review::*;
use crate::coach::testing::cold::review;
use crate::coach::testing::*;
use crate::coach::turn::Merit;
use crate::engine::Verdict;
use crate::games::{self, Effort, Kind};
use crate::protocol::NoteKind;
use crate::rules::{Outcome, Position};
use crate::testing::{Reference, ShallowReference, all_positions};

const LISTENERS: [Option<Mark>; 3] = [None, Some(Mark::X), Some(Mark::O)];

/// Every move of every position on a small board, as judged and as the reference sees it.
struct Atlas {
    moves: HashMap<Position, Vec<(Turn, Option<Merit>, Facts)>>,
    reference: Reference,
}

/// A game so far, as its summary sees it and as the reference does.
#[derive(Default)]
struct Path {
    turns: Vec<Turn>,
    merits: Vec<Option<Merit>>,
    facts: Vec<Facts>,
}

impl Atlas {
    fn of(kind: Kind) -> Self {
        let (engines, mut reference) = (&mut engines(), Reference::default());
        let positions = all_positions(at(&Game::new(kind)).rules());
        let looks: HashMap<_, _> = (positions.iter())
            .map(|&it| (it, games::Position::Plain(it).appraise(engines, Effort::Quick)))
            .collect();
        let mut moves = HashMap::new();
        for before in positions.iter().filter(|position| !position.is_over()) {
            let judge = |square| {
                let pair = [&looks[before], &looks[&before.after(square)]];
                let turn = Turn::judge(games::Position::Plain(*before), square, pair);
                (turn, turn.merit(engines), Facts::of(before, square, &mut reference))
            };
            moves.insert(*before, before.free().iter().map(judge).collect());
        }
        Self { moves, reference }
    }

    /// Checks the summary of every game that goes on from `position`, and counts them.
    fn walk(&self, position: &Position, path: &mut Path) -> usize {
        let Some(moves) = self.moves.get(position) else {
            let has_won = |&mark: &Mark| position.outcome() == Some(Outcome::Won(mark));
            let winner = [Mark::X, Mark::O].into_iter().find(has_won);
            for you in LISTENERS {
                let Summary { headline, is_critical, main, praised } =
                    Summary::of(&path.turns, &path.merits, winner, None, Audience(you));
                assert_summary_is_true(&headline, [main, praised], &path.facts, you);
                let is_fault = main.is_some_and(|index| path.turns[index].fault.is_some());
                assert!(is_fault || !is_critical, "{headline:?}");
            }
            return 1;
        };
        let mut games = 0;
        for &(turn, merit, facts) in moves {
            path.turns.push(turn);
            path.merits.push(merit);
            path.facts.push(facts);
            games += self.walk(&position.after(turn.square), path);
            path.turns.pop();
            path.merits.pop();
            path.facts.pop();
        }
        games
    }
}

#[test]
fn the_summary_of_every_classic_and_misere_game_is_true() {
    for kind in [Kind::Classic, Kind::Misere] {
        let games = Atlas::of(kind).walk(&at(&Game::new(kind)), &mut Path::default());
        assert_eq!(games, 255_168);
    }
}

/// Checks the note on every move of the small boards' positions that pass `is_chosen`.
fn check_notes(is_chosen: fn(&Position) -> bool) {
    for kind in [Kind::Classic, Kind::Misere] {
        let (Atlas { moves, mut reference }, engines) = (Atlas::of(kind), &mut engines());
        let checker = &mut Checker::default();
        let chosen = moves.iter().filter(|entry| is_chosen(entry.0));
        for (before, (turn, merit, facts)) in
            chosen.flat_map(|it| it.1.iter().map(move |m| (it.0, m)))
        {
            assert_eq!(turn.fault.is_some(), facts.is_fault(), "{turn:?}");
            let game = &game_reaching(kind, before).after(turn.square);
            for you in LISTENERS {
                let mut writer = NoteWriter { engines, game, audience: Audience(you) };
                let note = match (turn.fault, *merit) {
                    (Some(fault), _) => writer.blame(turn, fault),
                    (_, Some(merit)) => writer.praise(turn, merit),
                    _ => continue,
                };
                assert_note_is_true(&note, game, you, &mut reference, checker);
            }
        }
    }
}

#[test]
fn every_note_on_the_small_boards_is_true_up_to_symmetry() {
    check_notes(stands_for_its_images);
}

#[test]
#[ignore = "slow"]
fn every_note_on_the_small_boards_is_true() {
    check_notes(|_| true);
}

/// A standing gives the side to move a win within four exactly if the shallow reference finds one.
fn assert_near_wins_are_seen(position: &Position, standing: Value) {
    let found = (1..=4).find(|&n| !ShallowReference::wins_within(position, n.into()).is_empty());
    match (standing, position.turn()) {
        (Value::Win(None), Mark::X) | (Value::Loss(None), Mark::O) => {}
        (Value::Win(Some(moves @ ..=4)), Mark::X) | (Value::Loss(Some(moves @ ..=4)), Mark::O) => {
            assert_eq!(found, Some(moves), "{position:?}");
        }
        _ => assert_eq!(found, None, "{position:?}"),
    }
}

/// Checks a whole review: against the reference where at most `reach` squares are free, and for
/// near wins and blocks elsewhere. Gives how many notes the reference checked.
fn check_review(game: &Game, you: Option<Mark>, reach: usize, reference: &mut Reference) -> usize {
    let review = review(game, you);
    assert!(length(&review.headline) <= 60 && named_squares(&review.headline).is_empty());
    assert_eq!(review.values_for_x.len(), game.len() + 1);
    assert!(!review.values_for_x.contains(&Value::Unknown), "{game:?}");
    assert!(review.notes.is_sorted_by(|a, b| a.index < b.index));
    review.notes.iter().flat_map(|note| &note.animation).for_each(assert_scene_is_sound);

    let (mut all_facts, mut checked, checker) = (Vec::new(), 0, &mut Checker::default());
    for (index, &square) in game.moves().iter().enumerate() {
        let before = at(&game.truncated(index));
        let note = review.notes.iter().find(|note| note.index == index);
        let is_blamed = note.is_some_and(|note| note.kind == NoteKind::Mistake);
        if before.free().len() > reach {
            let [own, threats] =
                [before.turn(), before.turn().other()].map(|mark| finishers(&before, mark));
            let urgent = if own.is_empty() { threats } else { own };
            assert!(is_blamed || urgent.is_empty() || urgent.contains(square), "{game:?}");
            assert_near_wins_are_seen(&before, review.values_for_x[index]);
            continue;
        }
        let facts = Facts::of(&before, square, reference);
        assert_eq!(is_blamed, facts.is_fault(), "move {index} of {game:?}");
        let best = reference.best(&before).first().unwrap();
        let for_x = match (reference.verdict(&before, best), facts.mark) {
            (Verdict::Win(moves), Mark::O) => Value::Loss(moves),
            (Verdict::Loss(moves), Mark::O) => Value::Win(moves),
            (verdict, _) => verdict.into(),
        };
        assert_eq!(review.values_for_x[index], for_x, "move {index} of {game:?}");
        if let Some(note) = note {
            assert_note_is_true(note, &game.truncated(index + 1), you, reference, checker);
            checked += 1;
        }
        all_facts.push(facts);
    }
    if all_facts.len() == game.len() {
        let main = review.main.map(|place| review.notes[place].index);
        let praised =
            review.notes.iter().find(|note| note.kind == NoteKind::Praise).map(|note| note.index);
        assert_summary_is_true(&review.headline, [main, praised], &all_facts, you);
    }
    checked
}

fn check_seeded_games(kind: Kind, games: u64, reach: usize) -> usize {
    let mut reference = Reference::default();
    let check = |seed: u64| {
        let game = seeded_game(kind, [8, 0, 9, 5][seed as usize % 4], seed);
        check_review(&game, LISTENERS[seed as usize % 3], reach, &mut reference)
    };
    (0..games).map(check).sum()
}

#[test]
fn whole_reviews_of_seeded_games_are_true() {
    for (kind, games) in
        [(Kind::Classic, 100), (Kind::Misere, 100), (Kind::Four, 20), (Kind::Five, 12)]
    {
        assert!(check_seeded_games(kind, games, 9) > 0, "no note was checked on {kind:?}");
    }
    check_seeded_games(Kind::Six, 2, 9);
}

#[test]
#[ignore = "slow"]
fn whole_reviews_of_many_seeded_games_on_the_bigger_boards_are_true() {
    for kind in [Kind::Four, Kind::Five, Kind::Six] {
        let notes = check_seeded_games(kind, 100, 10);
        println!("{kind:?}: {notes} notes checked by the reference");
        assert!(notes > 0);
    }
}
