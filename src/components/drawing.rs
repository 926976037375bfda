//! Icons, small pictures of games, and the lines drawn over a board.

use yew::prelude::*;

use super::ui::{flag, list};
use crate::games::{Game, Kind, Line, Mark};

/// The side of a square, in a figure's units.
pub const UNIT: usize = 10;

/// One of the symbols in `index.html`, or with no name, nothing.
pub fn icon(name: &'static str) -> Html {
    if name.is_empty() {
        return Html::default();
    }
    html! {
        <svg key={name} data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
            <use href={String::from("#i-") + name} />
        </svg>
    }
}

/// A row of `total` icons, of which the first `done` are lit.
pub fn progress(name: &'static str, done: usize, total: usize) -> Html {
    let mut icons =
        (0..total).map(|index| html! { <i data-lit={flag(index < done)}>{ icon(name) }</i> });
    html! { <span class="progress">{ list(&mut icons) }</span> }
}

/// The outline of a path, as it is being drawn.
#[derive(Default)]
pub struct Pen(String);

impl Pen {
    /// Lifts the pen to a point, and draws `shape` from there.
    pub fn at(&mut self, x: usize, y: usize, shape: &str) -> &mut Self {
        self.0 += &format!("M{x} {y}{shape}");
        self
    }

    pub fn to(&mut self, x: usize, y: usize) {
        self.0 += &format!("L{x} {y}");
    }
}

/// Paths on a canvas that stretches to its box. The styles tell them apart by their order.
pub fn figure(name: &'static str, width: usize, height: usize, pens: &[Pen]) -> Html {
    let mut paths = pens.iter().map(|pen| html! { <path d={pen.0.clone()} pathLength="1" /> });
    html! {
        <svg data-figure={name} viewBox={format!("0 0 {width} {height}")} preserveAspectRatio="none" aria-hidden="true">
            { list(&mut paths) }
        </svg>
    }
}

/// A game at a glance: its grid, the marks, and any line that ended it.
pub fn picture(game: &Game) -> Html {
    let (kind, size) = (game.kind(), game.kind().side() * UNIT);
    let mut pens: [Pen; 4] = Default::default();
    let gap = if kind == Kind::Ultimate { 3 * UNIT } else { UNIT };
    for at in (1..size / gap).map(|line| line * gap) {
        pens[0].at(at, 0, "").to(at, size);
        pens[0].at(0, at, "").to(size, at);
    }
    for (index, &square) in game.moves().iter().enumerate() {
        let (row, column) = kind.locate(square);
        let (pen, shape) = match Mark::to_move_after(index) {
            Mark::X => (&mut pens[1], "m2.6 2.6 4.8 4.8m0-4.8-4.8 4.8"),
            Mark::O => (&mut pens[2], "m5 2.3a2.7 2.7 0 1 0 .1 0"),
        };
        pen.at(column * UNIT, row * UNIT, shape);
    }
    for &line in &game.position().completed_lines() {
        draw_line(&mut pens[3], kind, line);
    }
    figure("picture", size, size, &pens)
}

/// A stroke through each line, on a canvas the size of the board.
pub fn strokes(name: &'static str, kind: Kind, lines: &[Line]) -> Html {
    let mut pens = Vec::new();
    for &line in lines {
        let mut pen = Pen::default();
        draw_line(&mut pen, kind, line);
        pens.push(pen);
    }
    figure(name, kind.side() * UNIT, kind.side() * UNIT, &pens)
}

fn draw_line(pen: &mut Pen, kind: Kind, line: Line) {
    let (from, to) = (kind.locate(line.0), kind.locate(line.1));
    // From the middle of each end square, it runs on a little.
    let end = |this: usize, other: usize| {
        this * UNIT + 2 + 3 * usize::from(this >= other) + 3 * usize::from(this > other)
    };
    pen.at(end(from.1, to.1), end(from.0, to.0), "").to(end(to.1, from.1), end(to.0, from.0));
}
