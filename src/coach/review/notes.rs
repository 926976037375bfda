//! Turns a judged move into a note: a scene, an animation, a puzzle to retry and a lesson.

use crate::coach::animation::play_out;
use crate::coach::say;
use crate::coach::scene_builder::{Audience, SceneBuilder};
use crate::coach::turn::{Fault, Merit, Turn};
use crate::coach::values::best_play;
use crate::games::{Aim, Effort, Engines, Game, Kind, Pattern, Reason, Theme, Value};
use crate::protocol::{Lesson, Msg, Note, Pointer, Puzzle};

/// How many moves an animation shows when the continuation is predicted rather than proved.
const GUESSED_MOVES: usize = 4;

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
        let scene = self
            .describe_fault(builder, turn, fault)
            .say(self.what_was_better(turn, fault))
            .build();

        // Animate the move's consequences. For a missed win, show the winning move instead.
        let sequel = match turn.reply.filter(|_| fault != Fault::MissedWin) {
            Some(reply) if turn.kept.is_loss() => {
                best_play(self.engines, turn.after(), vec![reply])
            }
            Some(reply) if !turn.had.is_proved() => {
                let expected = turn.after().after(reply).appraise(self.engines, Effort::Quick);
                [reply].into_iter().chain(expected.best_line).take(GUESSED_MOVES).collect()
            }
            _ => Vec::new(),
        };
        let mut animation =
            [vec![scene.clone()], play_out(&scene.game, &sequel, self.audience)].concat();
        if sequel.is_empty() {
            let mut moves = vec![turn.better];
            if turn.had.is_win() {
                moves = best_play(self.engines, turn.before, moves);
            }
            let rewound = SceneBuilder::of(&start).point(Pointer::Better, turn.better);
            animation.push(rewound.say(say::review_instead(turn.better)).build());
            animation.extend(play_out(&start, &moves, self.audience));
        }
        let lesson = lesson(self.game.kind(), turn, fault);
        let (aim, theme) = second_try(turn, fault);
        let retry = Some(Puzzle { start, aim, theme });
        Note { index: turn.index(), is_praise: false, scene, animation, retry, lesson }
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
            Merit::OnlyWin => builder.say(say::review_best_win()),
            Merit::OnlySave => builder.say(say::review_best_save()),
            Merit::Block => {
                builder.draw(turn.before.threats(me.other()).lines).say(say::review_best_block())
            }
        }
        .build();
        let mut animation = vec![scene.clone()];
        if turn.kept.is_win() {
            animation.extend(play_out(
                &game,
                &best_play(self.engines, turn.after(), Vec::new()),
                self.audience,
            ));
        }
        Note { index: turn.index(), is_praise: true, scene, animation, retry: None, lesson: None }
    }

    fn played(&self, turn: &Turn) -> Msg {
        self.audience.about(turn.mark(), turn.square, say::review_played, say::review_played_you)
    }

    /// Adds to the scene who made the move and what was wrong with it.
    fn describe_fault(&self, builder: SceneBuilder, turn: &Turn, fault: Fault) -> SceneBuilder {
        let (audience, other) = (self.audience, turn.mark().other());
        let moved = |named, you| audience.about(turn.mark(), turn.square, named, you);
        match fault {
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
            Fault::AllowedFork | Fault::AllowedWin | Fault::Doubtful => {
                match self.opponent_gain(turn, fault) {
                    Some((words, pattern)) if self.game.kind().spec().lines_lose => {
                        // In misère the reply is not a threat, so mark it as a move to play.
                        let point =
                            |builder: SceneBuilder, reply| builder.point(Pointer::Hint, reply);
                        pattern
                            .squares
                            .into_iter()
                            .fold(builder, point)
                            .say(self.played(turn))
                            .say(words)
                    }
                    Some((words, pattern)) => {
                        builder.show(pattern).say(self.played(turn)).say(words)
                    }
                    None => {
                        builder.say(moved(say::ultimate_move_doubt, say::ultimate_move_doubt_you))
                    }
                }
            }
        }
    }

    /// What the other side gains from the move, if it can be put in a sentence.
    fn opponent_gain(&self, turn: &Turn, fault: Fault) -> Option<(Msg, Pattern)> {
        let (reply, after, other) = (turn.reply?, turn.after(), turn.mark().other());
        let gains = |named, you| self.audience.about(other, reply, named, you);
        let threats = after.after(reply).threats(other).lines;
        let (words, lines) = match (fault, after.analyst().explain(reply, &[])) {
            (Fault::AllowedFork, _) => {
                (gains(say::review_can_fork, say::review_can_fork_you), threats)
            }
            (Fault::AllowedWin, _) => {
                (gains(say::review_can_win, say::review_can_win_you), threats)
            }
            (_, (Reason::Captures(_), pattern)) => {
                (gains(say::ultimate_can_capture, say::ultimate_can_capture_you), pattern.lines)
            }
            _ if turn.before.sends_to(turn.square).is_none() => {
                let words =
                    self.audience.of(other, say::ultimate_can_choose, say::ultimate_can_choose_you);
                return Some((words, Pattern::default()));
            }
            _ => return None,
        };
        Some((words, Pattern { squares: vec![reply], lines }))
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
            (_, had) => {
                let (high, low) = (had.expected_score().into(), turn.kept.expected_score().into());
                match self.audience.is(mark) {
                    true => say::ultimate_better_you(better, high, low),
                    false => say::ultimate_better(mark, better, high, low),
                }
            }
        }
    }
}

/// The aim and theme for retrying a mistake. The move that was played always fails this aim, and
/// the better move meets it.
fn second_try(turn: &Turn, fault: Fault) -> (Aim, Option<Theme>) {
    match (fault, turn.had) {
        (Fault::MissedWin, _) => (Aim::WinIn(1), Some(Theme::Finish)),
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
        (Some(lesson), _) => lesson,
        (None, _) if turn.index() < 2 => Lesson::Opening,
        (None, Fault::MissedFork | Fault::Slipped) => Lesson::Fork,
        (None, _) => Lesson::StopFork,
    })
}
