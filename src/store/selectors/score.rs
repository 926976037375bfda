//! The two players, and the score between them.

use crate::coach::quick;
use crate::games::{Mark, Outcome};
use crate::protocol::Msg;
use crate::store::records::{Finish, Setting, Tally};
use crate::store::{Opponent, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The player, or the first of two, and then the other side.
    pub seats: [Seat; 2],
    pub draws: usize,
    /// How many of the latest games were drawn, if that is more than one.
    pub draw_streak: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: Msg,
    pub mark: Mark,
    pub wins: usize,
    pub streak: Option<usize>,
    /// Whether it is this side's turn, or it has won.
    pub is_active: bool,
}

impl State {
    /// The results on this board against this opponent.
    pub fn tally(&self) -> Tally {
        self.records.tally(self.play().setup.pairing())
    }

    pub fn score(&self) -> Score {
        let (setup, game, tally) = (self.play().setup, self.session().game(), self.tally());
        let count = |finish: Finish| tally.counts[finish as usize] as usize;
        let (last, run) = tally.streak;
        let streak = |finish: Finish| (finish == last && run > 1).then_some(run as usize);
        let seat = |usual_name: Msg, mark: Mark, finish: Finish| Seat {
            name: self.given_name(mark).map_or(usual_name, say::verbatim),
            mark,
            wins: count(finish),
            streak: streak(finish),
            is_active: match game.position().outcome() {
                Some(outcome) => outcome == Outcome::Won(mark),
                None => game.turn() == mark,
            },
        };
        let (first, second) = match setup.opponent {
            Opponent::Friend => (say::player(1), say::player(2)),
            Opponent::Apart => (say::you(), say::friend()),
            _ if self.has_stand_in() => (say::you(), say::stand_in_name()),
            opponent => (say::you(), say::opponent_on(opponent, setup.kind)),
        };
        Score {
            seats: [
                seat(first, setup.you, Finish::Win),
                seat(second, setup.you.other(), Finish::Loss),
            ],
            draws: count(Finish::Draw),
            draw_streak: streak(Finish::Draw),
        }
    }

    /// The name that one of two people at this device has given.
    pub(super) fn given_name(&self, mark: Mark) -> Option<&str> {
        let setup = self.play().setup;
        let setting = if mark == setup.you { Setting::FirstName } else { Setting::SecondName };
        let name = self.records.setting(setting);
        (setup.opponent == Opponent::Friend && !name.is_empty()).then_some(name)
    }

    /// Whether a weaker player is making the computer's moves, as the worker is down.
    pub(super) fn has_stand_in(&self) -> bool {
        let setup = self.play().setup;
        let needs_worker = match setup.opponent {
            Opponent::Computer(level) => !quick::can_play(setup.kind, level),
            Opponent::Friend | Opponent::Apart => false,
        };
        self.work.is_down() && needs_worker && self.activity().is_play()
    }
}
