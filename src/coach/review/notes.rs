//! Turns a judged move into a note: a scene, an animation, a puzzle to retry and a lesson.

use super::slide::Slide;
use crate::coach::animation::play_out;
use crate::coach::gain::{can_make, with_gain};
use crate::coach::say;
use crate::coach::scene_builder::{Audience, SceneBuilder};
use crate::coach::turn::{Fault, Merit, Turn};
use crate::coach::values::{best_play, likely_play};
use crate::games::{
    Aim, Effort, Engines, Game, Kind, Pattern, Position, Reason, Square, Theme, Value,
};
use crate::protocol::{Lesson, Msg, Note, NoteKind, Pointer, Puzzle};

/// How many moves are shown of a better line that is only expected, and not proved.
const BETTER_MOVES: usize = 3;

/// Writes the notes on one game.
pub struct NoteWriter<'a> {
    pub engines: &'a mut Engines,
    pub game: &'a Game,
    pub audience: Audience,
}

impl NoteWriter<'_> {
    pub fn blame(&mut self, turn: &Turn, fault: Fault) -> Note {
        let start = self.game.truncated(turn.index());
        let builder = SceneBuilder::of(&start.after(turn.square))
            .point(Pointer::Mistake, turn.square)
            .point(Pointer::Better, turn.better);
        let (builder, sequel) = self.describe_fault(builder, turn, fault);
        let scene = builder.say(self.what_was_better(turn, fault)).build();

        let mut animation =
            [vec![scene.clone()], play_out(&scene.game, &sequel, self.audience)].concat();
        // A proved loss speaks for itself. Any other mistake is compared with the better move.
        if sequel.is_empty() || !turn.kept.is_loss() {
            let mut moves = vec![turn.better];
            if turn.had.is_win() {
                moves = self.best_play(turn.before, moves);
            } else if !turn.had.is_proved() {
                moves = likely_play(self.engines, turn.before, moves);
                moves.truncate(BETTER_MOVES);
            }
            let rewound = SceneBuilder::of(&start).point(Pointer::Better, turn.better);
            animation.push(rewound.say(say::review_instead(turn.better)).build());
            animation.extend(play_out(&start, &moves, self.audience));
        }
        let lesson = lesson(self.game.kind(), turn, fault);
        let (aim, theme) = second_try(self.game.kind(), turn, fault);
        let retry = Some(Puzzle { start, aim, theme });
        Note { index: turn.index(), kind: NoteKind::Mistake, scene, animation, retry, lesson }
    }

    pub fn praise(&mut self, turn: &Turn, merit: Merit) -> Note {
        let (me, game) = (turn.mark(), self.game.truncated(turn.index() + 1));
        let builder =
            SceneBuilder::of(&game).point(Pointer::Better, turn.square).say(self.played(turn));
        let scene = match merit {
            Merit::Fork => {
                let threats = turn.after().threats(me);
                builder.say(say::review_best_fork(threats.squares_to_name())).show(threats)
            }
            Merit::Attack => {
                let (_, lines) = turn.before.threat_made(turn.square).unzip();
                builder.draw(lines.unwrap_or_default()).say(say::review_best_attack())
            }
            Merit::OnlyWin => builder.say(say::review_best_win()),
            Merit::OnlySave => builder.say(say::review_best_save()),
            Merit::Block => {
                builder.draw(turn.before.threats(me.other()).lines).say(say::review_best_block())
            }
        }
        .build();
        let mut animation = vec![scene.clone()];
        if turn.kept.is_win() {
            let moves = self.best_play(turn.after(), Vec::new());
            animation.extend(play_out(&game, &moves, self.audience));
        }
        let kind = NoteKind::Praise;
        Note { index: turn.index(), kind, scene, animation, retry: None, lesson: None }
    }

    /// Its animation replays the moves of the slide as they were played.
    pub fn slide(&self, slide: Slide) -> Note {
        let (index, loser) = (slide.first.index(), slide.first.mark());
        let game = self.game.truncated(index + 1);
        let scene =
            SceneBuilder::of(&game).say(self.played(slide.first)).say(say::review_slide_start());
        let scene = scene.build();

        // The winner's reply to the last move shows what that move allowed.
        let end = self.game.truncated(slide.last.index() + 2);
        let (high, low) = (slide.chances().0.into(), slide.chances().1.into());
        let fall = match self.audience.is(loser) {
            true => say::review_slide_end_you(high, low),
            false => say::review_slide_end(loser, high, low),
        };
        let mut animation = vec![scene.clone()];
        animation.extend(play_out(&game, &end.moves()[game.len()..], self.audience));
        animation.push(SceneBuilder::of(&end).say(fall).build());
        Note { index, kind: NoteKind::Slide, scene, animation, retry: None, lesson: None }
    }

    fn best_play(&mut self, start: Position, moves: Vec<Square>) -> Vec<Square> {
        best_play(self.engines, start, moves, Effort::Repeatable)
    }

    fn played(&self, turn: &Turn) -> Msg {
        self.audience.about(turn.mark(), turn.square, say::review_played, say::review_played_you)
    }

    /// Adds to the scene who made the move and what was wrong with it. Also returns the moves that
    /// show what it allowed, if it allowed anything.
    fn describe_fault(
        &mut self,
        builder: SceneBuilder,
        turn: &Turn,
        fault: Fault,
    ) -> (SceneBuilder, Vec<Square>) {
        let (audience, other) = (self.audience, turn.mark().other());
        let moved = |named, you| audience.about(turn.mark(), turn.square, named, you);
        let builder = match fault {
            Fault::MissedWin => (builder.draw(turn.before.after(turn.better).completed_lines()))
                .say(moved(say::review_move_missed_win, say::review_move_missed_win_you)),
            Fault::MissedBlock => builder
                .say(moved(say::review_move_missed_block, say::review_move_missed_block_you))
                .warn(other, audience),
            Fault::MadeLine => {
                builder.say(moved(say::review_move_made_line, say::review_move_made_line_you))
            }
            Fault::HandedOver => builder.say(self.played(turn)).warn(other, audience),
            Fault::MissedFork | Fault::Slipped => (builder
                .draw(turn.before.fork(turn.better).unwrap_or_default().lines))
            .say(moved(say::review_move_slipped, say::review_move_slipped_you)),
            Fault::AllowedFork | Fault::AllowedWin | Fault::MissedThree if turn.kept.is_loss() => {
                self.with_winning_reply(builder.say(self.played(turn)), turn, fault)
            }
            _ if turn.after().is_over() => builder.say(self.played(turn)),
            _ => {
                let builder = builder.say(self.played(turn));
                return with_gain(builder, self.engines, turn.after(), audience);
            }
        };
        let sequel = match turn.reply.filter(|_| turn.kept.is_loss() && fault != Fault::MissedWin) {
            Some(reply) => self.best_play(turn.after(), vec![reply]),
            None => Vec::new(),
        };
        (builder, sequel)
    }

    /// Adds to the scene the reply with which the other side is proved to win.
    fn with_winning_reply(&self, builder: SceneBuilder, turn: &Turn, fault: Fault) -> SceneBuilder {
        let (Some(reply), other) = (turn.reply, turn.mark().other()) else { return builder };
        let can = |named, you| self.audience.about(other, reply, named, you);
        if self.game.kind().spec().lines_lose {
            // In misère the reply is not a threat, so mark it as a move to play.
            let words = can(say::review_can_win, say::review_can_win_you);
            return builder.point(Pointer::Hint, reply).say(words);
        }
        let threats = turn.after().after(reply).threats(other).lines;
        let (words, lines) = match (winning_idea(turn), fault) {
            (Some((Reason::Makes(threat), Pattern { lines, .. })), _) if threat.is_double() => {
                (can_make(other, threat, reply, self.audience), lines)
            }
            (Some((Reason::Chains, Pattern { lines, .. })), _) => {
                (can(say::gomoku_can_chain, say::gomoku_can_chain_you), lines)
            }
            (_, Fault::AllowedFork) => {
                (can(say::review_can_fork, say::review_can_fork_you), threats)
            }
            _ => (can(say::review_can_win, say::review_can_win_you), threats),
        };
        builder.show(Pattern { squares: vec![reply], lines }).say(words)
    }

    fn what_was_better(&self, turn: &Turn, fault: Fault) -> Msg {
        let (mark, better) = (turn.mark(), turn.better);
        let could = |named, you| self.audience.about(mark, better, named, you);
        match (fault, turn.had) {
            (Fault::MissedWin, _) => could(say::review_better_wins, say::review_better_wins_you),
            (Fault::MissedFork, _) => could(say::review_better_forks, say::review_better_forks_you),
            (_, Value::Win(_)) => could(say::review_better_leads, say::review_better_leads_you),
            (_, Value::Draw) => could(say::review_better_draws, say::review_better_draws_you),
            (Fault::MadeLine, _) => say::review_better_safe(better),
            (_, Value::Loss(_)) => {
                self.audience.of(mark, say::review_lost_anyway, say::review_lost_anyway_you)
            }
            (Fault::MissedBlock, _) => {
                could(say::review_better_blocks, say::review_better_blocks_you)
            }
            (_, Value::Chance(_) | Value::Unknown) => {
                could(say::review_better_looks, say::review_better_looks_you)
            }
        }
    }
}

/// The idea behind the other side's reply to a move, if that reply is proved to win.
fn winning_idea(turn: &Turn) -> Option<(Reason, Pattern)> {
    let reply = turn.reply.filter(|_| turn.kept.is_loss())?;
    Some(turn.after().analyst().explain(reply, &[(reply, Value::Win(None))]))
}

/// The aim and theme for retrying a mistake. The move that was played always fails this aim, and
/// the better move meets it.
fn second_try(kind: Kind, turn: &Turn, fault: Fault) -> (Aim, Option<Theme>) {
    match (fault, turn.had) {
        (Fault::MissedWin, _) => (Aim::WinIn(1), Some(Theme::Finish)),
        _ if kind.spec().horizon.is_some() => (Aim::Best, None),
        (Fault::MissedBlock, Value::Loss(_)) => (Aim::Best, Some(Theme::Block)),
        (Fault::MissedBlock, _) => (Aim::Save, Some(Theme::Block)),
        (_, Value::Draw) if turn.kept.is_loss() => (Aim::Save, None),
        _ => (Aim::Best, None),
    }
}

fn lesson(kind: Kind, turn: &Turn, fault: Fault) -> Option<Lesson> {
    Some(match (Lesson::for_board(kind), fault) {
        (_, Fault::Doubtful) => return None,
        (None | Some(Lesson::Four), Fault::MissedWin) => Lesson::Win,
        (None | Some(Lesson::Four), Fault::MissedBlock) => Lesson::Block,
        (Some(Lesson::Five), Fault::AllowedFork | Fault::MissedThree) => Lesson::OpenThree,
        (Some(Lesson::Five), Fault::AllowedWin) => match winning_idea(turn) {
            Some((Reason::Chains, _)) => Lesson::Chain,
            _ => Lesson::DoubleThree,
        },
        (Some(lesson), _) => lesson,
        (None, _) if turn.index() < 2 => Lesson::Opening,
        (None, Fault::MissedFork | Fault::Slipped) => Lesson::Fork,
        (None, _) => Lesson::StopFork,
    })
}
