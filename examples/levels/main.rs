//! Measures the gaps between the levels, and prints the table in `docs/opponents.md`.
//!
//! `cargo run --no-default-features --profile worker --example levels [BOARD]`

use noughts_and_crosses::engine::Level::{self, Easy, Hard, Medium, Perfect};
use noughts_and_crosses::rules::{self, Mark, Outcome, Variant};
use noughts_and_crosses::ultimate::{self, Engine};
use noughts_and_crosses::vanishing;
use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::{RngExt, SeedableRng};

/// A computer level, or `None` for a simulated child.
type Player = Option<Level>;

const MATCHES: [[Player; 2]; 4] = [
    [None, Some(Easy)],
    [Some(Medium), Some(Easy)],
    [Some(Hard), Some(Medium)],
    [Some(Perfect), Some(Hard)],
];

fn main() {
    let only = std::env::args().nth(1);
    let is_wanted = |name: &str| only.as_ref().is_none_or(|only| only.eq_ignore_ascii_case(name));
    println!("| board | child v Easy | Medium v Easy | Hard v Medium | Perfect v Hard |");
    println!("| --- | --- | --- | --- | --- |");
    for &variant in Variant::ALL.iter().filter(|variant| is_wanted(variant.name())) {
        let slow_games = if variant == Variant::Four { 200 } else { 500 };
        print_row(variant.name(), slow_games, |players, random| play(variant, players, random));
    }
    if is_wanted("Vanishing") {
        let solver = vanishing::Solver::new();
        print_row("Vanishing", 500, |players, random| play_vanishing(&solver, players, random));
    }
    if is_wanted("Ultimate") {
        print_row("Ultimate", 40, play_ultimate);
    }
    if is_wanted(Variant::Four.name()) {
        for level in [Hard, Perfect] {
            let game = |players, random: &mut Random| play(Variant::Four, players, random);
            let points = play_match([Some(level), Some(Medium)], 500, game);
            let wins = points.iter().filter(|&&got| got == 100.0).count();
            println!("On 4×4 {} beats Medium in {wins} of {} games.", level.name(), points.len());
        }
    }
}

/// Each cell is the first player's score in percent, with its 95% confidence interval.
fn print_row(name: &str, slow_games: usize, game: impl Fn([Player; 2], &mut Random) -> Outcome) {
    let cells = MATCHES.map(|players| {
        let games = if players[0] == Some(Perfect) { slow_games } else { 10 * slow_games };
        let points = play_match(players, games, &game);
        let count = points.len() as f64;
        let mean = points.iter().sum::<f64>() / count;
        let variance = points.iter().map(|got| (got - mean).powi(2)).sum::<f64>() / (count - 1.0);
        format!("{mean:.0} ± {:.0}", (1.96 * (variance / count).sqrt()).ceil())
    });
    println!("| {name} | {} |", cells.join(" | "));
}

/// The first player's points from each game, out of 100. The two take turns to be X.
fn play_match(
    [first, second]: [Player; 2],
    games: usize,
    game: impl Fn([Player; 2], &mut Random) -> Outcome,
) -> Vec<f64> {
    let mut random = Random::seed_from_u64(0);
    let seats = [(Mark::X, [first, second]), (Mark::O, [second, first])].into_iter().cycle();
    let points = |(side, players)| match game(players, &mut random) {
        Outcome::Won(winner) => 100.0 * f64::from(winner == side),
        Outcome::Draw => 50.0,
    };
    seats.take(games).map(points).collect()
}

fn play(variant: Variant, players: [Player; 2], random: &mut Random) -> Outcome {
    let mut position = rules::Position::new(variant.rules());
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Some(level) => level.choose(&position, random.random()),
            None => child(&position, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

fn play_ultimate(players: [Player; 2], random: &mut Random) -> Outcome {
    let (mut position, mut engine) = (ultimate::Position::new(), Engine::new());
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Some(level) => engine.choose(&position, level, ultimate::PAGE_BUDGET, random.random()),
            None => ultimate_child(&position, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

fn play_vanishing(
    solver: &vanishing::Solver,
    players: [Player; 2],
    random: &mut Random,
) -> Outcome {
    let mut position = vanishing::Position::new();
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Some(level) => solver.choose(&position, level, random.random()),
            None => vanishing_child(&position, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

/// Takes a win, notices half of the threats, and otherwise plays beside one of its own marks.
fn child(position: &rules::Position, random: &mut Random) -> Option<rules::Square> {
    let (me, width, is_alert) =
        (position.turn(), position.rules().width(), random.random_bool(0.5));
    let squares = (1..).map_while(|number| position.rules().square(number).ok());
    let place =
        |square: rules::Square| ((square.number() - 1) / width, (square.number() - 1) % width);
    let own: Vec<_> = squares.filter(|&it| position.mark_at(it) == Some(me)).map(place).collect();
    let appeal = |square| {
        let after = position.play(square).expect("the move is legal");
        let has_lost = |end: rules::Position| end.outcome() == Some(Outcome::Won(me.other()));
        let is_caught = is_alert && after.legal_moves().flat_map(|it| after.play(it)).any(has_lost);
        let (row, column) = place(square);
        let is_beside = own.iter().any(|it| it.0.abs_diff(row) <= 1 && it.1.abs_diff(column) <= 1);
        (after.outcome() == Some(Outcome::Won(me)), !has_lost(after), !is_caught, is_beside)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// Wins the game or a small board if it can, and never thinks of where it sends the other side.
fn ultimate_child(position: &ultimate::Position, random: &mut Random) -> Option<ultimate::Square> {
    let won = Some(Outcome::Won(position.turn()));
    let appeal = |square: ultimate::Square| {
        let after = position.play(square).expect("the move is legal");
        (after.outcome() == won, after.board_outcome(square.board()) == won)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// Takes a win, notices half of the threats, and otherwise plays anywhere.
fn vanishing_child(position: &vanishing::Position, random: &mut Random) -> Option<rules::Square> {
    let is_alert = random.random_bool(0.5);
    let is_won = |end: vanishing::Position| matches!(end.outcome(), Some(Outcome::Won(_)));
    let appeal = |square| {
        let after = position.play(square).expect("the move is legal");
        let is_caught = is_alert && after.legal_moves().flat_map(|it| after.play(it)).any(is_won);
        (is_won(after), !is_caught)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}
