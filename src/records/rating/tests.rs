//! Simulated players of known strength.

use rand::RngExt;
use strum::VariantArray;

use super::*;
use crate::engine::{Random, seeded};

fn newcomers() -> impl Iterator<Item = Rating> {
    Kind::VARIANTS.iter().filter_map(|&kind| Rating::new(kind))
}

/// One game by a player of this `strength`, who gets the share of points that the scale predicts.
fn play(rating: &mut Rating, strength: usize, level: Level, random: &mut Random) {
    let gap = rating.strength_of(level) as f64 - strength as f64;
    let share = 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
    let half_of_draws = share * (1.0 - share) / 3.0;
    let result = match random.random::<f64>() {
        luck if luck < share - half_of_draws => GameResult::Win,
        luck if luck < share + half_of_draws => GameResult::Draw,
        _ => GameResult::Loss,
    };
    rating.add(level, result);
}

fn play_as_suggested(rating: &mut Rating, strength: usize, games: usize, random: &mut Random) {
    for _ in 0..games {
        play(rating, strength, rating.suited_level(), random);
    }
}

/// The mean error of 200 players' ratings, and its root mean square.
fn errors(strength: usize, mut player: impl FnMut() -> Rating) -> (f64, f64) {
    let errors: Vec<f64> =
        (0..200).map(|_| player().latest().points() as f64 - strength as f64).collect();
    let squares: f64 = errors.iter().map(|error| error * error).sum();
    (errors.iter().sum::<f64>() / 200.0, (squares / 200.0).sqrt())
}

#[test]
fn every_unsolved_board_has_a_rating_and_its_levels_rise_from_where_a_newcomer_starts() {
    for &kind in Kind::VARIANTS {
        assert_eq!(strengths(kind).is_some(), !kind.spec().is_solved, "{kind}");
    }
    for Rating { strengths, .. } in newcomers() {
        assert!(strengths[0] == Estimate::NEWCOMER.points() && strengths.is_sorted());
    }
}

#[test]
fn a_rating_settles_at_the_strength_of_a_player_who_takes_the_suggested_opponent() {
    let random = &mut seeded(0);
    for newcomer in newcomers() {
        for strength in (350..=newcomer.strength_of(Level::Perfect)).step_by(125) {
            for (games, most_bias, most_error) in [(40, 90.0, 110.0), (150, 20.0, 60.0)] {
                let (bias, error) = errors(strength, || {
                    let mut rating = newcomer.clone();
                    play_as_suggested(&mut rating, strength, games, random);
                    rating
                });
                println!("{} {strength}, {games} games: {bias:+.0}, {error:.0}", newcomer.kind);
                assert!(bias.abs() < most_bias && error < most_error);
            }
        }
    }
}

#[test]
fn a_rating_follows_a_player_who_improves_after_many_games() {
    let random = &mut seeded(0);
    let (bias, _) = errors(900, || {
        let mut rating = Rating::new(Kind::Ultimate).unwrap();
        play_as_suggested(&mut rating, 700, 500, random);
        play_as_suggested(&mut rating, 900, 100, random);
        rating
    });
    assert!(bias.abs() < 25.0, "{bias}");
}

#[test]
fn beating_easy_for_ever_leaves_a_guess_below_medium_and_suggests_medium() {
    for mut rating in newcomers() {
        (0..5000).for_each(|_| rating.add(Level::Easy, GameResult::Win));
        assert_eq!((rating.latest().points(), rating.latest().is_guess()), (700, true));
        assert_eq!(rating.suited_level(), Level::Medium);
    }
}

#[test]
fn one_loss_after_four_wins_leaves_a_newcomer_above_that_opponent() {
    let mut rating = Rating::new(Kind::Ultimate).unwrap();
    (0..4).for_each(|_| rating.add(Level::Easy, GameResult::Win));
    rating.add(Level::Easy, GameResult::Loss);
    assert!(rating.latest().points() > rating.strength_of(Level::Easy));
}

#[test]
fn a_strong_player_gains_nothing_from_easy_but_can_lose_to_it() {
    let mut rating = Rating::new(Kind::Ultimate).unwrap();
    play_as_suggested(&mut rating, 1100, 50, &mut seeded(0));
    let before = rating.latest();
    (0..500).for_each(|_| rating.add(Level::Easy, GameResult::Win));
    assert_eq!(rating.latest(), before);
    rating.add(Level::Easy, GameResult::Loss);
    assert!(rating.latest().points() < before.points());
}

#[test]
fn even_games_soon_end_a_guess_and_hopeless_ones_do_not() {
    let guesses = |level, result| {
        let mut rating = Rating::new(Kind::Ultimate).unwrap();
        (0..50).for_each(|_| rating.add(level, result));
        rating.sample(50).filter(|(_, estimate)| estimate.is_guess()).count()
    };
    assert!((8..=11).contains(&guesses(Level::Easy, GameResult::Draw)));
    assert_eq!(guesses(Level::Perfect, GameResult::Loss), 50);
}
