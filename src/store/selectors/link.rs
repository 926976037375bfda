//! What is sent when the player shares the board.

use crate::games::Mark;
use crate::protocol::{Aim, Day, Msg, Puzzle};
use crate::records::Source;
use crate::store::live::{Invitation, Room};
use crate::store::{Activity, Link, MoveList, Opponent, Play, Setup, State, Target, say};

impl State {
    /// The link to what is on the board.
    pub fn link(&self) -> Link {
        let target = match (self.activity(), self.activity().attempt()) {
            (Activity::Lesson(run), _) => Target::Lesson(run.lesson),
            (Activity::Puzzle(run), _) if run.source == Source::Daily => {
                Target::Daily(Some(Day(run.id)))
            }
            (_, Some(attempt)) if self.fits_in_link(&attempt.puzzle) => {
                Target::Puzzle(Puzzle { theme: None, ..attempt.puzzle.clone() })
            }
            (Activity::Edit(_), _) => self.study_to_send(),
            (Activity::Study(study), _) if study.moves.game.set_up() > 0 => self.study_to_send(),
            _ => self
                .invitation()
                .map_or_else(|| Target::Game(self.play_to_send()), Target::Invitation),
        };
        Link { language: None, target: Some(target) }
    }

    /// A puzzle from one of the player's games may have many answers, which a link cannot state.
    fn fits_in_link(&self, puzzle: &Puzzle) -> bool {
        let is_from_game = self.puzzle_record().is_none_or(|record| record.source == Source::Own);
        matches!(puzzle.aim, Aim::WinIn(_) | Aim::Save) && !is_from_game
    }

    fn invitation(&self) -> Option<Invitation> {
        let is_wanted = self.activity().is_play() && !self.showing.is_by_link();
        self.room().filter(|_| is_wanted).map(Room::invitation)
    }

    /// The lines that go above the link.
    pub(in crate::store) fn words_with_link(&self) -> Vec<Msg> {
        match self.invitation() {
            Some(Invitation { from, kind, .. }) => {
                vec![say::invitation(say::friend_name(&from), say::board_name(kind))]
            }
            None => self.daily_summary(),
        }
    }

    fn study_to_send(&self) -> Target {
        let game = self.reachable_game().unwrap_or_else(|_| self.shown_game());
        Target::Study { game, shows_values: self.shares_answers() }
    }

    fn play_to_send(&self) -> Play {
        let (play, is_playing) = (self.current_game(), self.activity().is_play());
        let mut setup = Setup { kind: self.kind(), ..play.setup };
        // A friend who is to move must not be shown the answers.
        let has_answers = match is_playing {
            true => self.shows_values() && setup.opponent != Opponent::Remote,
            false => self.shares_answers(),
        };
        if !is_playing {
            // Whoever gets a position from a study may move for either side.
            (setup.opponent, setup.you) = (Opponent::Friend, Mark::X);
        } else if setup.opponent == Opponent::Remote {
            setup.you = setup.you.other();
        }
        Play {
            moves: MoveList::whole(self.session().game()),
            resignation: self.resignation(),
            is_held: is_playing && play.is_paused(),
            values: has_answers.then_some(true),
            ..Play::new(play.id, setup)
        }
    }

    /// The lines that go with the link to a solved daily. They give nothing away.
    fn daily_summary(&self) -> Vec<Msg> {
        let Some(record) = self.solved_daily() else { return Vec::new() };
        let day = Day(record.id);
        let signs = [("💡", record.hints_read()), ("❌", record.misses), ("✅", 1)];
        let picture = signs.map(|(sign, count)| sign.repeat(count.min(8) as usize)).concat();
        let streak = self.records.daily_streak(self.today());

        let mut lines = vec![say::boast_title(day.daily_number(), day), say::verbatim(&picture)];
        lines.extend(self.daily_result(day));
        lines.extend((streak > 1).then(|| say::daily_streak(streak)));
        lines
    }
}
