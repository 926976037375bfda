//! A position as text, such as `XO./.X./... 3`, and back.

use std::fmt;
use std::str::FromStr;

use super::{Position, Rules, Square, Squares};

/// Why a text is not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It is not rows of equal length, then a number, then perhaps `misere`.
    Malformed,
    /// [`Rules::new`] refuses its board.
    ImpossibleBoard,
    /// No game leads to its marks.
    Unreachable,
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => "A position is written like `XO./.X./... 3`.",
            Self::ImpossibleBoard => "A board has 1 to 64 squares, and room for a line.",
            Self::Unreachable => "No game reaches that position.",
        })
    }
}

impl std::error::Error for ParsePositionError {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        for square in rules.squares().iter() {
            if let (1.., 0) = rules.locate(square) {
                f.write_str("/")?;
            }
            match self.mark_at(square) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_str(".")?,
            }
        }
        write!(f, " {}{}", rules.run(), if rules.is_misere() { " misere" } else { "" })
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use ParsePositionError::{ImpossibleBoard, Malformed, Unreachable};

        let (grid, run, misere) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [grid, run] => (grid, run, false),
            [grid, run, "misere"] => (grid, run, true),
            _ => return Err(Malformed),
        };
        let run: usize = run.parse().map_err(|_| Malformed)?;
        let rows: Vec<&str> = grid.split('/').collect();
        let width = rows[0].len();
        if !rows.iter().all(|row| row.len() == width && row.chars().all(|c| "XO.".contains(c))) {
            return Err(Malformed);
        }

        let byte = |count: usize| u8::try_from(count).map_err(|_| ImpossibleBoard);
        let rules =
            Rules::new(byte(width)?, byte(rows.len())?, byte(run)?).ok_or(ImpossibleBoard)?;
        let cells = rows.concat();
        let marked = |mark: char| -> Squares {
            cells.match_indices(mark).map(|(index, _)| Square::at(index)).collect()
        };
        let rules = if misere { rules.misere() } else { rules };
        Self::with_marks(rules, [marked('X'), marked('O')]).ok_or(Unreachable)
    }
}
