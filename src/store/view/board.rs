//! The board: its tiles, and what is drawn over them.

use super::TileView;
use crate::games::{Keyword, Kind, Line, Mark, Outcome, Square};
use crate::protocol::{Aim, Msg, Pointer, Progress, Scene, Value};
use crate::store::state::Disclosure;
use crate::store::{Stage, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub kind: Kind,
    /// The public `data-state`.
    pub state: &'static str,
    pub task: Option<Progress>,
    pub turn: Mark,
    /// In reading order.
    pub tiles: Vec<TileView>,
    pub small_boards: Vec<SmallBoard>,
    /// The coach's lines, and those that ended the game.
    pub dotted: Vec<Line>,
    pub struck: Vec<Line>,
    /// The key to the values, while they are shown: each kind, and what it means.
    pub legend: Vec<(Value, Msg)>,
    pub is_triumph: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard {
    pub outcome: Option<Outcome>,
    /// Whether the next move may be made in it.
    pub is_open: bool,
    /// Whether a lesson asks for the other side to be sent to it.
    pub is_goal: bool,
}

impl State {
    /// What the coach is pointing at: a film, a hint, or the review's note on the last move.
    pub(super) fn drawing(&self) -> Option<&Scene> {
        let hint = self.given_hint().filter(|_| self.passing.hint == Disclosure::Answer);
        // A note and the values are about different turns, so they never show together.
        let note = self.note().filter(|_| !self.shows_values());
        self.scene().or(hint.map(|hint| &hint.answer)).or(note.map(|note| &note.scene))
    }

    fn pointers(&self) -> Vec<(Square, Pointer)> {
        if let Some(scene) = self.drawing() {
            return scene.pointers.clone();
        }
        let review = self.review().filter(|_| self.headline().is_some());
        let note = review.and_then(|review| review.notes.get(review.main?));
        let fault =
            note.filter(|note| !note.is_praise).and_then(|note| note.scene.game.last_move());
        fault.map(|square| (square, Pointer::Mistake)).into_iter().collect()
    }

    pub(super) fn board_view(&self) -> BoardView {
        let game = self.board();
        let (kind, position, turn) = (game.kind(), game.position(), game.turn());
        let (struck, pointers) = (position.completed_lines(), self.pointers());
        let (shows_values, values) = (self.values_request().is_some(), self.values());
        let (legal, tab_stop) = (position.legal_moves(), self.tab_stop());

        let mut tiles = Vec::new();
        for index in 0..kind.side() * kind.side() {
            let square = kind.square_at(index / kind.side(), index % kind.side());
            let (is_legal, is_nested) = (legal.contains(&square), kind == Kind::Ultimate);
            let known = values.and_then(|values| values.each.iter().find(|it| it.0 == square));
            tiles.push(TileView {
                kind,
                square,
                mark: position.mark_at(square),
                is_last: game.last_move() == Some(square),
                is_winning: !is_nested && struck.iter().any(|line| line.holds(kind, square)),
                is_tab_stop: square == tab_stop,
                sends_to: (is_legal && is_nested).then(|| position.sends_to(square).unwrap_or(0)),
                ghost: (self.passing.touched == Some(square)).then_some(turn),
                pointer: pointers.iter().find(|it| it.0 == square).map(|it| it.1),
                value: (is_legal && shows_values)
                    .then(|| (turn, known.map_or(Value::Unknown, |it| it.1))),
            });
        }

        let attempt = self.desk.activity.attempt();
        let aim = attempt.filter(|it| it.stage == Stage::Turn).map(|it| it.puzzle.aim);
        let mut small_boards = Vec::new();
        for (index, outcome) in position.small_boards().into_iter().enumerate() {
            let is_open = legal.iter().any(|square| square.number() / 10 == index + 1);
            let is_goal = aim == Some(Aim::Send(index as u8 + 1));
            small_boards.push(SmallBoard { outcome, is_open, is_goal });
        }
        let is_waiting = self.urgent_request().is_some();
        BoardView {
            kind,
            state: match position.outcome() {
                outcome @ Some(_) if !is_waiting => outcome.keyword(),
                _ if is_waiting => "thinking",
                _ => "playing",
            },
            task: self.progress(),
            turn,
            legend: if shows_values { legend(&tiles, kind, turn) } else { Vec::new() },
            tiles,
            small_boards,
            dotted: self.drawing().map(|scene| scene.lines.clone()).unwrap_or_default(),
            struck,
            is_triumph: self.passing.is_triumph,
        }
    }

    /// The review's one line, under the result.
    pub(super) fn headline(&self) -> Option<Msg> {
        let is_at_end = self.desk.activity.is_play() && self.is_ended();
        Some(self.review().filter(|_| is_at_end)?.headline.clone())
    }
}

fn legend(tiles: &[TileView], kind: Kind, turn: Mark) -> Vec<(Value, Msg)> {
    let has =
        |test: fn(Value) -> bool| tiles.iter().any(|tile| tile.value.is_some_and(|it| test(it.1)));
    // Ultimate's unknowns are about to be chances, and a key to the faces would only flash by.
    if kind == Kind::Ultimate && has(|value| matches!(value, Value::Chance(_) | Value::Unknown)) {
        return vec![(Value::Chance(50), say::legend_chance(turn))];
    }
    let mut legend = vec![
        (Value::Win(None), say::legend_win(turn)),
        (Value::Draw, say::legend_draw()),
        (Value::Loss(None), say::legend_loss(turn)),
    ];
    legend.extend(
        has(|value| value == Value::Unknown).then(|| (Value::Unknown, say::legend_unknown())),
    );
    legend
}
