//! The coach's claims are held against a plain search over the public rules.

mod advice;
mod puzzles;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use rand::seq::IteratorRandom;

use super::{Adviser, Stage};
use crate::coach::Coach;
use crate::coach::testing::key;
use crate::engine::seeded;
use crate::games::{Game, Kind, Mark, Outcome, nested};
use crate::protocol::{Answer, Arg, Msg, Request, Scene};
use crate::ultimate::{Position, Square};

fn adviser(effort: u64) -> Adviser {
    Adviser::new(effort, || 0.0)
}

fn ask(request: Request) -> Answer {
    Coach::new(|| 0.0).answer(&request, 0)
}

fn stage(game: &Game) -> Stage {
    Stage::of(game).unwrap()
}

fn random_game(seed: u64) -> Stage {
    let (mut stage, mut random) = (stage(&Game::new(Kind::Ultimate)), seeded(seed));
    while let Some(square) = stage.position.legal_moves().choose(&mut random) {
        stage = stage.after(square);
    }
    stage
}

/// Remembers who can force a win within how many moves, found by trying everything.
#[derive(Default)]
struct Reference {
    known: HashMap<(Position, Mark, u8), bool>,
    /// When each side's squares last settled a question. The latest is tried first.
    settled: [HashMap<usize, usize>; 2],
}

impl Reference {
    const EVER: u8 = u8::MAX;

    /// It looks for a quick win first, as a search with no limit can wander far past one.
    fn ever_wins(&mut self, position: &Position, mark: Mark) -> bool {
        [1, 2, 3, 4, Self::EVER].into_iter().any(|moves| self.wins(position, mark, moves))
    }

    fn wins(&mut self, position: &Position, mark: Mark, moves: u8) -> bool {
        if position.is_over() || moves == 0 {
            return position.outcome() == Some(Outcome::Won(mark));
        }
        if boards_needed(position, mark).is_none_or(|boards| boards > moves.into()) {
            return false;
        }
        if let Some(&known) = self.known.get(&(*position, mark, moves)) {
            return known;
        }
        let (mover, attacks) = (position.turn(), position.turn() == mark);
        let left = moves - u8::from(attacks && moves != Self::EVER);
        let mut nexts: Vec<_> =
            position.legal_moves().map(|it| (it.number(), position.play(it).unwrap())).collect();
        nexts.sort_by_key(|(number, next)| {
            let has_won = next.outcome() == Some(Outcome::Won(mover));
            Reverse((has_won, self.settled[mover as usize].get(number)))
        });
        let success = nexts.iter().find(|(_, next)| self.wins(next, mark, left) == attacks);
        if let Some(&(number, _)) = success {
            self.settled[mover as usize].insert(number, self.known.len());
        }
        let wins = success.is_some() == attacks;
        self.known.insert((*position, mark, moves), wins);
        wins
    }

    /// The result for the side that plays `square`: 1, 0 or -1.
    fn result(&mut self, position: &Position, square: Square) -> i8 {
        let (after, me) = (position.play(square).unwrap(), position.turn());
        i8::from(self.ever_wins(&after, me)) - i8::from(self.ever_wins(&after, me.other()))
    }
}

/// The fewest small boards that would give `mark` a line of them, if any would.
fn boards_needed(position: &Position, mark: Mark) -> Option<usize> {
    let lines =
        [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    let needs = |board| match position.board_outcome(board) {
        None => Some(1),
        Some(outcome) => (outcome == Outcome::Won(mark)).then_some(0),
    };
    lines.into_iter().filter_map(|line| line.into_iter().map(needs).sum()).min()
}

/// The numbers that fill one of a message's placeholders.
fn numbers(message: &Msg, name: &str) -> Vec<usize> {
    match message.arg(name) {
        Some(Arg::Number(number)) => vec![*number],
        Some(Arg::Either(squares)) => squares.iter().map(|square| square.number()).collect(),
        _ => Vec::new(),
    }
}

fn named(message: &Msg, name: &str) -> Vec<Square> {
    numbers(message, name).into_iter().map(|number| Square::new(number).unwrap()).collect()
}

fn keys(scene: &Scene) -> Vec<&str> {
    scene.says.iter().map(key).collect()
}

/// The words name only what is marked, and the moves on the board are legal.
fn assert_is_sound(scene: &Scene) {
    assert_eq!(Game::replay(Kind::Ultimate, scene.game.moves()).as_ref(), Ok(&scene.game));
    let marked = scene.pointers.iter().map(|pointer| pointer.0).chain(scene.game.last_move());
    let marked: Vec<Square> = marked.filter_map(nested).collect();
    for (message, name) in
        scene.says.iter().flat_map(|it| ["square", "squares", "start"].map(|n| (it, n)))
    {
        assert!(named(message, name).iter().all(|square| marked.contains(square)), "{scene:?}");
    }
}

#[test]
fn every_sentence_has_its_english_with_the_same_placeholders() {
    let lines = include_str!("../../../text/en/ultimate.txt").lines();
    let entries: Vec<_> =
        lines.filter(|line| !line.starts_with('#')).filter_map(|it| it.split_once(" = ")).collect();
    assert_eq!(entries.len(), super::say::SIGNATURES.len());
    for (signature, (key, sentence)) in super::say::SIGNATURES.iter().zip(entries) {
        let used = sentence.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0);
        let used: BTreeSet<_> = used.chain([key]).collect();
        assert_eq!(used, signature.split(' ').collect());
    }
}
