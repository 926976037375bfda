//! Numbers, written with the pen that draws the marks.

use super::drawing::Pen;

/// The box of a digit, in a figure's units, and the space between two.
pub const HEIGHT: usize = 10;
const WIDTH: usize = 6;
const GAP: usize = 3;

/// Each starts from the top left of its box.
const DIGITS: [&str; 10] = [
    "m0 5c0-7 6-7 6 0s-6 7-6 0",
    "m1 2 3-2v10",
    "m0 2c1-3 7-3 5 2l-5 6h6",
    "m0 1c5-3 8 4 2 4c6-1 5 7-2 4",
    "m6 7h-6l4-7v10",
    "m5 0h-4l-1 4c7-2 8 8 0 5.5",
    "m5 0q-5 1-5 7a3 3 0 1 0 0-.1",
    "m0 0h6l-4 10",
    "m3 4.5a2.7 2.7 0 1 0 .1 0a2.2 2.2 0 1 0-.1 0",
    "m1 10q5-1 5-7a3 3 0 1 0 0 .1",
];
const PERCENT: &str = "m1 1v2m5-3-5 10m5-3v2";

pub const fn width(text: &str) -> usize {
    text.len() * (WIDTH + GAP) - GAP
}

/// Writes digits and percent signs, from a top left corner.
pub fn write(pen: &mut Pen, x: usize, y: usize, text: &str) {
    for (index, sign) in text.bytes().enumerate() {
        let shape = DIGITS.get(usize::from(sign.wrapping_sub(b'0'))).unwrap_or(&PERCENT);
        pen.at(x + index * (WIDTH + GAP), y, shape);
    }
}
