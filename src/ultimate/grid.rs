//! Sets of places in a 3×3 grid: the cells of a small board, or the boards of the big one.
//!
//! ```text
//! bit  0 1 2
//!      3 4 5    so each octal digit is a row, with the top row last
//!      6 7 8
//! ```

/// All nine places.
pub const FULL: u16 = 0o777;

/// The rows, the columns and the diagonals.
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub fn has_line(places: u16) -> bool {
    LINES.iter().any(|line| line & !places == 0)
}

/// The index of each place in the set, in reading order.
pub fn each(mut places: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(index)
    })
}
