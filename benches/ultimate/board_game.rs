//! Plays the Ultimate engine against the `board-game` crate's Monte Carlo tree search.
//!
//! Its arguments are `GAMES OUR_MS PEER_MS`, and `docs/figures.md` has the command.
//!
//! Neither engine takes a time limit, so each gets a work budget that is estimated from its recent
//! speed. Time is this thread's CPU time, which a busy machine does not disturb much.

use std::error::Error;

use board_game::ai::mcts::mcts_build_tree;
use board_game::board::Board;
use board_game::games::sttt::{Coord, STTTBoard};
use cpu_time::ThreadTime;
use noughts_and_crosses::engine::Level;
use noughts_and_crosses::rules::{Mark, Outcome};
use noughts_and_crosses::ultimate::{Engine, Position, Square};
use peer_rand::SeedableRng;
use peer_rand::rngs::SmallRng;
use peer_rand::seq::IteratorRandom;

/// The random moves that both games of a pair start from.
const OPENING_MOVES: usize = 4;
/// The peer's exploration weight. Little exploration suits this game.
const EXPLORATION: f32 = 0.5;

/// Converts the time allowed for a move into a work budget.
struct Pace {
    allowed_ms: f64,
    work_per_ms: f64,
    used_ms: f64,
    moves: u32,
}

impl Pace {
    fn new(allowed_ms: f64) -> Self {
        Self { allowed_ms, work_per_ms: 500.0, used_ms: 0.0, moves: 0 }
    }

    /// `think` gets an amount of work, and returns its move and how much work it did.
    fn run(&mut self, think: impl FnOnce(u64) -> (Square, u64)) -> Square {
        let start = ThreadTime::now();
        let offered = (self.allowed_ms * self.work_per_ms) as u64 + 1;
        let (square, done) = think(offered);
        let ms = start.elapsed().as_secs_f64() * 1000.0;
        // A search that ends early with a proof is not a fair measure of speed.
        if done >= offered {
            self.work_per_ms = done as f64 / ms;
            self.used_ms += ms;
            self.moves += 1;
        }
        square
    }

    fn mean_ms(&self) -> f64 {
        self.used_ms / f64::from(self.moves)
    }
}

/// Our points from one game.
fn play(opening: u64, our_side: Mark, [ours, peers]: &mut [Pace; 2]) -> f64 {
    let (mut position, mut board) = (Position::new(), STTTBoard::default());
    let (mut engine, mut random) = (Engine::new(), SmallRng::seed_from_u64(opening));
    for moves_played in 0.. {
        let square = match position.outcome() {
            Some(_) => break,
            None if moves_played < OPENING_MOVES => {
                position.legal_moves().choose(&mut random).unwrap()
            }
            None if position.turn() == our_side => ours.run(|budget| {
                let before = engine.visited();
                let square = engine.choose(&position, Level::Perfect, budget, opening).unwrap();
                (square, engine.visited() - before)
            }),
            None => peers.run(|playouts| {
                let tree = mcts_build_tree(&board, playouts, EXPLORATION, &mut random);
                let best = tree.best_move();
                let number = 10 * usize::from(best.om() + 1) + usize::from(best.os() + 1);
                (Square::new(number).unwrap(), tree[0].visits as u64)
            }),
        };
        position = position.play(square).unwrap();
        board.play(Coord::from_oo(square.board() as u8 - 1, square.cell() as u8 - 1)).unwrap();
    }
    match position.outcome() {
        Some(Outcome::Won(winner)) => f64::from(winner == our_side),
        _ => 0.5,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u32> =
        std::env::args().skip(1).map(|n| n.parse()).collect::<Result<_, _>>()?;
    let [games @ (4..), our_ms @ (1..), peer_ms @ (1..)] = numbers[..] else {
        return Err(
            "Give the games (4 or more), then our and the peer's milliseconds a move.".into()
        );
    };
    let mut paces = [our_ms, peer_ms].map(|ms| Pace::new(ms.into()));
    let pair = |opening: u32| [Mark::X, Mark::O].map(|side| play(opening.into(), side, &mut paces));
    let pairs: Vec<[f64; 2]> = (0..games / 2).map(pair).collect();

    // The two games of a pair share an opening, so the pair is the sample.
    let count = pairs.len() as f64;
    let shares = pairs.iter().map(|[x, o]| 50.0 * (x + o));
    let mean = shares.clone().sum::<f64>() / count;
    let variance = shares.map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let tally = |points: f64| pairs.as_flattened().iter().filter(|&&got| got == points).count();
    println!("{} won, {} drawn, {} lost", tally(1.0), tally(0.5), tally(0.0));
    println!("{mean:.1}% ± {:.1} of the points, at 95%", 1.96 * (variance / count).sqrt());
    println!(
        "a full search took {:.1} ms, and the peer's {:.1}",
        paces[0].mean_ms(),
        paces[1].mean_ms()
    );
    Ok(())
}
