//! The raw forms that serde deserializes, before they are validated as a board, square or position.
//!
//! The names and fields here are those of the public types, as they are the serialized form.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{ParsePositionError, Squares};

#[derive(Deserialize)]
pub(super) struct Rules {
    width: u8,
    height: u8,
    run: u8,
    misere: bool,
}

impl TryFrom<Rules> for super::Rules {
    type Error = ParsePositionError;

    fn try_from(Rules { width, height, run, misere }: Rules) -> Result<Self, Self::Error> {
        let rules = Self::new(width, height, run).ok_or(ParsePositionError::ImpossibleBoard)?;
        Ok(if misere { rules.misere() } else { rules })
    }
}

#[derive(Deserialize)]
pub(super) struct Position {
    rules: super::Rules,
    marks: [Squares; 2],
}

impl TryFrom<Position> for super::Position {
    type Error = ParsePositionError;

    fn try_from(Position { rules, marks }: Position) -> Result<Self, Self::Error> {
        Self::with_marks(rules, marks).ok_or(ParsePositionError::Unreachable)
    }
}

/// The page numbers the squares of every board with this type, and the largest has 225.
pub(super) fn square_index<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    match u8::deserialize(input)? {
        index @ 0..225 => Ok(index),
        _ => Err(D::Error::custom("No board has that square.")),
    }
}
