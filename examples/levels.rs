//! Prints the table of every level against every other, on each board, as Markdown.
//!
//! `cargo run --profile worker --example levels`

use noughts_and_crosses::engine::Level;
use noughts_and_crosses::rules::{Mark, Outcome, Position, Variant};

fn main() {
    for &variant in Variant::ALL {
        let games: u32 = match variant {
            Variant::Classic | Variant::Misere => 10_000,
            Variant::Four => 1_000,
            _ => 50,
        };
        print_table(variant, games);
    }
}

fn print_table(variant: Variant, games: u32) {
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(games);
    let names: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
    let results: Vec<Vec<[u32; 3]>> = (Level::ALL.iter())
        .map(|&x| Level::ALL.iter().map(|&o| play_match(variant, [x, o], games)).collect())
        .collect();

    println!("### {} ({games} games a cell)\n", variant.name());
    println!("| X \\ O | {} | score |", names.join(" | "));
    println!("|{}", " --- |".repeat(names.len() + 2));
    for (level, name) in names.iter().enumerate() {
        print!("| {name} |");
        let mut half_points: u32 = 0;
        for (other, &[wins, draws, losses]) in results[level].iter().enumerate() {
            print!(" {:.1} / {:.1} / {:.1} |", percent(wins), percent(draws), percent(losses));
            let [_, draws_as_o, wins_as_o] = results[other][level];
            half_points += 2 * (wins + wins_as_o) + draws + draws_as_o;
        }
        println!(" {:.1} |", percent(half_points) / (4 * names.len()) as f64);
    }
    println!();
}

/// X's wins, the draws and O's wins.
fn play_match(variant: Variant, [x, o]: [Level; 2], games: u32) -> [u32; 3] {
    let mut counts = [0; 3];
    let mut seed: u64 = 0;
    for _ in 0..games {
        let mut position = Position::new(variant.rules());
        while let Some(square) =
            (if position.turn() == Mark::X { x } else { o }).choose(&position, seed)
        {
            position = position.play(square).expect("the levels play only legal moves");
            seed += 1;
        }
        counts[match position.outcome() {
            Some(Outcome::Won(Mark::X)) => 0,
            Some(Outcome::Won(Mark::O)) => 2,
            _ => 1,
        }] += 1;
    }
    counts
}
