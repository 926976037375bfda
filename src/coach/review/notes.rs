//! Turns a judged move into a note: its picture, its film, a second try and a lesson.

use super::turn::{Fault, Merit, Prospect, Turn};
use crate::coach::replay::{play_out, with_threats};
use crate::coach::say;
use crate::coach::sight::{Sketch, a_few, listed};
use crate::coach::tactics::{prongs, through};
use crate::coach::values::best_play;
use crate::engine::Analysis;
use crate::games::{Game, Kind};
use crate::protocol::{Aim, Lesson, Msg, Note, Pointer, Puzzle, Scene, Theme};
use crate::rules::{Mark, Position, Square};

/// Writes the notes on one game.
pub struct Narrator<'a> {
    pub game: &'a Game,
    /// The side that is spoken to, if there is just one.
    pub you: Option<Mark>,
    /// Proves the result of any unfinished position.
    pub analyse: &'a mut dyn FnMut(&Position) -> Analysis,
}

impl Narrator<'_> {
    pub fn blame(&mut self, turn: &Turn, fault: Fault) -> Note {
        let start = self.game.truncated(turn.index());
        let scene = self.fault_scene(turn, fault);
        let mut film = vec![scene.clone()];
        let is_punished =
            turn.kept == Prospect::Loss && !matches!(fault, Fault::MissedWin | Fault::MadeLine);
        let moves = match fault {
            // The film opens with the very move that the words promise.
            Fault::AllowedFork(reply) | Fault::AllowedWin(reply) => {
                self.line_from(&turn.after(), reply)
            }
            _ if is_punished => best_play(turn.after(), self.analyse),
            // There is no win to show, only that the game would have gone on.
            _ if turn.had < Prospect::Win => vec![turn.better],
            _ => self.line_from(&turn.before, turn.better),
        };
        if is_punished {
            film.extend(play_out(&scene.game, &moves, self.you));
        } else {
            let rewound = Sketch::of(&start).point(Pointer::Better, turn.better);
            film.push(rewound.say(say::review_instead(turn.better)).done());
            film.extend(play_out(&start, &moves, self.you));
        }
        let lesson = Some(lesson(self.game.kind(), turn, fault));
        let retry = aim(turn, fault).map(|(aim, theme)| Puzzle { start, aim, theme });
        Note { index: turn.index(), is_praise: false, scene, film, retry, lesson }
    }

    pub fn praise(&mut self, turn: &Turn, merit: Merit) -> Note {
        let (me, square, after) = (turn.mark(), turn.square, turn.after());
        let sketch = self.sketch_after(turn).point(Pointer::Better, square);
        let scene = match merit {
            Merit::Fork => {
                let threats = a_few(after.completing(me));
                (sketch.point(Pointer::Threat, threats))
                    .draw(through(after.lines_missing(me, 1), threats))
                    .say(say::review_best_fork(square, listed(threats)))
            }
            Merit::OnlyWin => sketch.say(say::review_best_win(square)),
            Merit::OnlySave => sketch.say(say::review_best_save(square)),
            Merit::Block => (sketch.draw(turn.before.lines_missing(me.other(), 1)))
                .say(say::review_best_block(square)),
        }
        .done();
        let mut film = vec![scene.clone()];
        if turn.kept == Prospect::Win {
            let moves = best_play(after, self.analyse);
            film.extend(play_out(&scene.game, &moves, self.you));
        }
        Note { index: turn.index(), is_praise: true, scene, film, retry: None, lesson: None }
    }

    fn sketch_after(&self, turn: &Turn) -> Sketch {
        Sketch::of(&self.game.truncated(turn.index() + 1))
    }

    fn fault_scene(&self, turn: &Turn, fault: Fault) -> Scene {
        let Turn { before, square, better, .. } = *turn;
        let (me, other, after) = (turn.mark(), turn.mark().other(), turn.after());
        let to_you = self.you == Some(other);
        let sketch =
            self.sketch_after(turn).point(Pointer::Mistake, square).point(Pointer::Better, better);
        let with_reply = |sketch: Sketch, reply: Square| {
            if before.rules().is_misere() {
                // The reply finishes no line and threatens none, so it is just the move to play.
                return sketch.point(Pointer::Hint, reply);
            }
            sketch.point(Pointer::Threat, reply).draw(prongs(&after, other, reply.into()))
        };
        let sketch = match fault {
            Fault::MissedWin => (sketch.draw(before.after(better).completed_lines()))
                .say(say::review_move_missed_win(square)),
            Fault::MissedBlock => {
                let sketch = sketch.say(say::review_move_missed_block(square));
                with_threats(sketch, &after, other, self.you)
            }
            Fault::MadeLine => {
                sketch.draw(after.completed_lines()).say(say::review_move_made_line(square))
            }
            Fault::AllowedFork(fork) => with_reply(sketch, fork).say(match to_you {
                true => say::review_move_allowed_fork_you(square, fork),
                false => say::review_move_allowed_fork(square, other, fork),
            }),
            Fault::AllowedWin(start) => with_reply(sketch, start).say(match to_you {
                true => say::review_move_allowed_win_you(square, start),
                false => say::review_move_allowed_win(square, other, start),
            }),
            Fault::MissedFork => (sketch.draw(prongs(&before, me, better.into())))
                .say(say::review_move_slipped(square)),
            Fault::Slipped => sketch.say(say::review_move_slipped(square)),
        };
        sketch.say(what_was_better(turn, fault)).done()
    }

    fn line_from(&mut self, position: &Position, first: Square) -> Vec<Square> {
        [vec![first], best_play(position.after(first), self.analyse)].concat()
    }
}

fn what_was_better(turn: &Turn, fault: Fault) -> Msg {
    match (fault, turn.had) {
        (Fault::MissedWin, _) => say::review_better_wins(turn.better),
        (Fault::MissedFork, _) => say::review_better_forks(turn.better),
        (_, Prospect::Win) => say::review_better_leads(turn.better),
        (_, Prospect::Draw) => say::review_better_draws(turn.better),
        (Fault::MadeLine, Prospect::Loss) => say::review_better_safe(turn.better),
        (_, Prospect::Loss) => say::review_lost_anyway(),
    }
}

/// What a second try must achieve. In a lost position no move achieves anything.
fn aim(turn: &Turn, fault: Fault) -> Option<(Aim, Option<Theme>)> {
    Some(match (fault, turn.had) {
        (_, Prospect::Loss) => return None,
        (Fault::MissedWin, _) => (Aim::WinIn(1), Some(Theme::Finish)),
        (Fault::MissedBlock, _) => (Aim::Save, Some(Theme::Block)),
        (_, Prospect::Draw) => (Aim::Save, None),
        (_, Prospect::Win) => (Aim::Best, None),
    })
}

fn lesson(kind: Kind, turn: &Turn, fault: Fault) -> Lesson {
    match (kind, fault) {
        (Kind::Misere, _) => Lesson::Misere,
        (_, Fault::MissedWin) => Lesson::Win,
        (_, Fault::MissedBlock) => Lesson::Block,
        (Kind::Classic, _) if turn.index() < 2 => Lesson::Opening,
        (Kind::Classic, Fault::MissedFork | Fault::Slipped) => Lesson::Fork,
        (Kind::Classic, _) => Lesson::StopFork,
        _ => Lesson::Four,
    }
}
