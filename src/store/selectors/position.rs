//! The whole position in words, for someone who cannot see the board.

use crate::games::{Mark, Outcome, Square};
use crate::protocol::Msg;
use crate::store::{State, say};

impl State {
    /// Who has which squares. On Ultimate it is who has which small boards, and then the squares of
    /// the small board that the keyboard is in.
    pub(in crate::store) fn position_in_words(&self) -> Vec<Msg> {
        let (kind, mut words) = (self.kind(), self.small_boards_in_words());
        let board = self.tab_stop().number() / 10;
        let mut tiles = self.tiles();
        if kind.spec().has_small_boards {
            tiles.retain(|tile| tile.square.number() / 10 == board);
            words.push(say::in_board(board));
        }
        let with = |mark: Option<Mark>| -> Vec<Square> {
            tiles.iter().filter(|tile| tile.mark == mark).map(|tile| tile.square).collect()
        };
        for mark in [Mark::X, Mark::O] {
            words.push(say::squares_held(mark, with(Some(mark))));
        }
        // A longer list than this is harder to follow than the marks alone.
        words.extend(
            Some(with(None)).filter(|free| (1..=9).contains(&free.len())).map(say::free_squares),
        );
        words
    }

    fn small_boards_in_words(&self) -> Vec<Msg> {
        let outcomes = self.shown_game().position().small_boards();
        let describe = |outcome: Option<Outcome>| {
            let indices = (0..outcomes.len()).filter(|&index| outcomes[index] == outcome);
            let boards: Vec<Square> = indices.map(Square::at).collect();
            Some(match (outcome, boards.len()) {
                (_, 0) => return None,
                (Some(Outcome::Won(mark)), count) => say::boards_won(mark, count, boards),
                (Some(Outcome::Draw), count) => say::boards_drawn(count, boards),
                (None, count) => say::boards_open(count, boards),
            })
        };
        let endings = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw];
        endings.into_iter().map(Some).chain([None]).filter_map(describe).collect()
    }
}
