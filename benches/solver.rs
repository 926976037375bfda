//! Compares the solver's speed with the `minimax` crate's. Both start with an empty table.
//!
//! `cargo bench --bench solver`

use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use noughts_and_crosses::engine::{Analysis, PAGE_BUDGET, Solver, Verdict};
use noughts_and_crosses::rules::{Position, Rules};

fn main() {
    // `--alone` skips the slow `minimax` crate, for comparing two versions of the solver.
    let rival = (!std::env::args().any(|argument| argument == "--alone")).then(time_rival);
    if let Some(time) = rival {
        println!("minimax crate, 5×4, value of the position: {time:.2?}");
    }
    for (width, height, budget) in [(5, 4, u64::MAX), (5, 5, u64::MAX), (6, 6, PAGE_BUDGET)] {
        let (time, visited, analysis) = time_solver(width, height, budget);
        let count = |test: fn(Verdict) -> bool| analysis.verdicts().filter(|v| test(v.1)).count();
        println!(
            "solver, {width}×{height}, every square: {:.2} ms, {visited} positions, \
             {} of {} proved, {} with exact distance",
            time.as_secs_f64() * 1000.0,
            count(|verdict| verdict != Verdict::Unknown),
            width * height,
            count(|v| matches!(v, Verdict::Draw | Verdict::Win(Some(_)) | Verdict::Loss(Some(_)))),
        );
        if let Some(rival) = rival {
            println!("  1/{:.0} of the crate's 5×4 time", rival.div_duration_f64(time));
        }
    }
}

/// The median of nine runs, each of which makes its own table.
fn time_solver(width: u8, height: u8, budget: u64) -> (Duration, u64, Analysis) {
    let empty = Position::new(Rules::new(width, height, 4).expect("the board is valid"));
    let mut runs: Vec<(Duration, u64, Analysis)> = (0..9)
        .map(|_| {
            let start = Instant::now();
            let mut solver = Solver::new();
            let analysis = solver.analyse(&empty, budget);
            (start.elapsed(), solver.visited(), analysis)
        })
        .collect();
    runs.sort_by_key(|run| run.0);
    runs.swap_remove(4)
}

fn time_rival() -> Duration {
    let start = Instant::now();
    let options = IterativeOptions::new().with_table_byte_size(64 << 20);
    let mut search = IterativeSearch::new(FiveByFour, options);
    search.set_max_depth(20);
    search.choose_move(&[0, 0]).expect("the empty board has moves");
    assert_eq!(search.root_value(), 0, "5×4 is a draw");
    start.elapsed()
}

/// Four in a row on 5×4 for the `minimax` crate, on bitboards: the mover's marks, then the other
/// side's. A row is six bits, the last always empty, so that no line wraps.
struct FiveByFour;

impl FiveByFour {
    const BOARD: u32 = 0b011111_011111_011111_011111;
}

impl Game for FiveByFour {
    type S = [u32; 2];
    type M = u8;

    fn generate_moves(state: &[u32; 2], moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        let mut free = if winner.is_none() { Self::BOARD & !(state[0] | state[1]) } else { 0 };
        while free != 0 {
            moves.push(free.trailing_zeros() as u8);
            free &= free - 1;
        }
        winner
    }

    fn apply(&mut [mover, other]: &mut [u32; 2], bit: u8) -> Option<[u32; 2]> {
        Some([other, mover | 1 << bit])
    }

    fn get_winner(&[mover, other]: &[u32; 2]) -> Option<Winner> {
        let has_line = [1, 5, 6, 7].into_iter().any(|step: u32| {
            let pairs = other & other >> step;
            pairs & pairs >> (2 * step) != 0
        });
        if has_line {
            Some(Winner::PlayerJustMoved)
        } else {
            (mover | other == Self::BOARD).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(&[mover, other]: &[u32; 2]) -> u64 {
        let mixed = (u64::from(mover) << 32 | u64::from(other)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        mixed ^ mixed >> 32
    }
}

impl Evaluator for FiveByFour {
    type G = Self;

    fn evaluate(&self, _: &[u32; 2]) -> Evaluation {
        0
    }
}
