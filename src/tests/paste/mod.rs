//! Paste a game, and Copy.

mod copying;
mod five_in_a_row;
mod grids;
mod moves;
mod surroundings;

use strum::VariantArray;

use super::tab::english;
use crate::engine::seeded;
use crate::formats::paste::{self, Pasted, Reading};
use crate::games::{Game, Kind};
use crate::protocol::{Answer, Request};
use crate::store::common::{WorkerEvent, WorkerState};
use crate::store::sharing::Target;
use crate::testing::random_game_of;

/// What a text reads as, once any search that it needs is done.
fn read(text: &str) -> Pasted {
    let mut worker = WorkerState::default();
    loop {
        let pasted = paste::read(text, &worker);
        let Some(position) = pasted.search else { return pasted };
        let answer = Answer::Arranged(position.game());
        worker.reduce(WorkerEvent::Answered(Request::Arrange(position), answer));
    }
}

fn game_of(reading: &Reading) -> Game {
    reading.target.game().unwrap().clone()
}

/// The games that a text is likely to be.
#[track_caller]
fn likely(text: &str) -> Vec<Game> {
    let Pasted { likely, fault, .. } = read(text);
    assert_eq!(fault.map(|why| english(&[why])), None, "{text}");
    likely.iter().map(game_of).collect()
}

/// The lines that Open opens, with no choice to make.
#[track_caller]
fn lines(text: &str) -> Vec<Game> {
    assert_eq!(likely(text).len(), 1, "{text}");
    match read(text).likely.remove(0).target {
        Target::Lines(lines) => lines,
        other => vec![other.game().unwrap().clone()],
    }
}

#[track_caller]
fn only(text: &str) -> Game {
    let [game] = lines(text).try_into().unwrap();
    game
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let Pasted { fault, likely, .. } = read(text);
    let said = english(&Vec::from_iter(fault));
    assert!(likely.is_empty() && said.contains(words), "{text}: {said}");
}

fn games() -> impl Iterator<Item = Game> {
    let mut random = seeded(30);
    (0..40).flat_map(|_| Kind::VARIANTS).map(move |&kind| random_game_of(kind, &mut random))
}
