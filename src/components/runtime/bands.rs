//! Lays Ultimate's board out a band of small boards at a time. Making all its tiles in one task
//! would hold a slow phone up.

use std::cell::Cell;

use crate::games::Kind;
use crate::store::view::BoardView;

const BANDS: usize = 3;
const TILES_IN_A_BAND: usize = 27;

/// How many bands are on the screen. With any other board, none.
#[derive(Default)]
pub struct Bands(Cell<usize>);

impl Bands {
    /// Leaves `board` one band more than the last drawing had.
    pub fn limit(&self, board: &mut BoardView) {
        self.0.set(if board.kind == Kind::Ultimate { BANDS.min(self.0.get() + 1) } else { 0 });
        if self.are_to_come() {
            board.tiles.truncate(self.0.get() * TILES_IN_A_BAND);
            board.state = "loading";
        }
    }

    pub fn are_to_come(&self) -> bool {
        (1..BANDS).contains(&self.0.get())
    }
}
