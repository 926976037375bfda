//! Ultimate, whose top level the page calls the Champion.

use noughts_and_crosses::rules::Outcome;
use noughts_and_crosses::ultimate::{Engine, PAGE_BUDGET, Position, Square};
use rand::RngExt;

use crate::lines::Grid;
use crate::{Board, Player, Random};

pub fn board() -> Board {
    Board { name: "Ultimate", games: 400, play: Box::new(play) }
}

fn play(players: [Player; 2], random: &mut Random) -> Outcome {
    let (mut position, mut engine) = (Position::new(), Engine::new());
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Player::Computer(level) => {
                engine.choose(&position, level, PAGE_BUDGET, random.random())
            }
            Player::Child => child(&position, random),
            Player::Greedy => greedy(&position, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

/// Wins the game or a small board if it can, and never thinks of where it sends the other side.
fn child(position: &Position, random: &mut Random) -> Option<Square> {
    position.legal_moves().max_by_key(|&square| (gains(position, square), random.random::<u32>()))
}

/// Wins the game, else stops the other side from winning it next. Then it does the same for a small
/// board, which takes in where it sends them. Otherwise it goes by the lines of the small board.
fn greedy(position: &Position, random: &mut Random) -> Option<Square> {
    let appeal = |square: Square| {
        let after = position.play(square).expect("the move is legal");
        let replies: Vec<_> = after.legal_moves().map(|reply| gains(&after, reply)).collect();
        let (wins_game, wins_board) = gains(position, square);
        let gives_game = replies.iter().any(|reply| reply.0);
        let gives_board = replies.iter().any(|reply| reply.1);
        let mark_at = |cell| position.mark_at(Square::new(10 * square.board() + cell)?);
        let worth = Grid::THREE.worth(square.cell(), mark_at);
        (wins_game, !gives_game, wins_board, !gives_board, worth)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// Whether a move wins the game, and whether it wins its small board.
fn gains(position: &Position, square: Square) -> (bool, bool) {
    let won = Some(Outcome::Won(position.turn()));
    let after = position.play(square).expect("the move is legal");
    (after.outcome() == won, after.board_outcome(square.board()) == won)
}
