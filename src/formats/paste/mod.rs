//! A game as text: what Copy writes, and all that Paste a game reads.
//!
//! Reading never guesses in silence. It gives every game that the text can be, each with the name
//! of its notation, and lists whatever it left out. Any other word makes it refuse the text.
//!
//! | file | its step |
//! | --- | --- |
//! | `plain.rs` | gives each character one spelling |
//! | `links.rs` | finds one of our links, which needs none of the later steps |
//! | `psq.rs` | finds a game that Piskvork saved, which goes straight to `moves.rs` |
//! | `outline.rs` | sets headings and comments aside, and notes the board that they name |
//! | `start.rs` | finds the position that the moves start from, with `grid.rs` and `uttt.rs` |
//! | `tokens.rs`, `script.rs` | split the other lines into words, turn numbers and brackets |
//! | `notation.rs`, `steps.rs` | make moves of those words, in one notation |
//! | `replay.rs`, `moves.rs` | play the moves, and do so for each notation on each board |
//! | `ranking.rs` | puts the likely readings first, or picks the fault to show |

mod grid;
mod links;
mod moves;
mod notation;
mod outline;
mod plain;
mod psq;
mod ranking;
mod replay;
mod script;
mod start;
mod steps;
mod tokens;
mod uttt;
mod write;

pub use write::write;

use self::notation::Notation;
use self::outline::{Line, Outline};
use self::ranking::Ranking;
use self::script::Script;
use self::start::Start;
use crate::games::{Arrangement, Game};
use crate::protocol::Msg;
use crate::store::common::WorkerState;
use crate::store::sharing::Target;
use crate::store::{say, typed};

/// In characters.
pub const LONGEST: usize = 100_000;

/// What a text can be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    /// The readings that suit the way the text is laid out.
    pub likely: Vec<Reading>,
    /// Any others that the rules allow.
    pub others: Vec<Reading>,
    /// Why there is no likely reading.
    pub fault: Option<Msg>,
    /// The headings and comments that play no part in any reading.
    pub left_out: Vec<String>,
    /// A position in the text that the worker must find moves for. Read the text again after that.
    pub search: Option<Arrangement>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub target: Target,
    /// The names of the notations that the position and the moves were read in.
    pub notations: Vec<Msg>,
    /// Whether the game ends with another result than the text gives.
    pub has_other_result: bool,
}

/// `worker` has the answers to any earlier [`Pasted::search`].
pub fn read(text: &str, worker: &WorkerState) -> Pasted {
    let mut finder = Finder { worker, wanted: None };
    match read_with(text, &mut finder) {
        _ if finder.wanted.is_some() => {
            Pasted { fault: Some(say::arranging()), search: finder.wanted, ..Pasted::default() }
        }
        Ok(pasted) => pasted,
        Err(why) => Pasted { fault: Some(why), ..Pasted::default() },
    }
}

fn read_with(text: &str, finder: &mut Finder) -> Result<Pasted, Msg> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(say::paste_too_long(LONGEST));
    }
    let text = plain::visible(text);
    if let Some(pasted) = links::read(&text, finder).or_else(|| psq::read(&text, finder)) {
        return pasted;
    }
    let Outline { kinds, lines, left_out } = Outline::of(&text)?;
    let mut ranking = Ranking::default();
    let position = start::find(&lines, &kinds, finder);
    if let Some(position) = &position {
        let (before, after) = (&lines[..position.lines.start], &lines[position.lines.end..]);
        let rest = [before, after].concat();
        match &position.starts {
            Ok(starts) => read_moves(&rest, starts, finder, &mut ranking),
            Err(why) => ranking.refuse(why.clone()),
        }
    }
    if position.is_none_or(|position| position.may_be_moves) {
        read_moves(&lines, &Start::empty_boards(&kinds), finder, &mut ranking);
    }
    Ok(Pasted { left_out, ..ranking.finish() })
}

fn read_moves(lines: &[Line], starts: &[Start], finder: &mut Finder, ranking: &mut Ranking) {
    match Script::of(lines) {
        Ok(script) => moves::read(&script, &Notation::UNMARKED, starts, finder, ranking),
        Err(why) => ranking.refuse(why),
    }
}

/// Finds the game that leads to a position, and notes one whose search is too long for the page.
struct Finder<'a> {
    worker: &'a WorkerState,
    wanted: Option<Arrangement>,
}

impl Finder<'_> {
    fn game(&mut self, arrangement: &Arrangement) -> Result<Game, Msg> {
        let found = self.worker.arranged(arrangement).or_else(|| arrangement.quick_game());
        let Some(found) = found else {
            self.wanted.get_or_insert_with(|| arrangement.clone());
            return Err(say::arranging());
        };
        found.map_err(say::unreachable)
    }
}

fn not_a_move(text: &str) -> Msg {
    say::paste_not_a_move(&typed::excerpt(text))
}
