//! The two players, and the score between them.

use super::Feeling;
use crate::engine::Level;
use crate::games::{Mark, Outcome};
use crate::protocol::Msg;
use crate::records::{GameResult, Tally};
use crate::store::{Choice, Opponent, Play, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The player, or the first of two, and then the other side.
    pub seats: [Seat; 2],
    pub draws: usize,
    /// How many of the latest games were drawn, if that is more than one.
    pub draw_streak: Option<usize>,
    /// In a match, the wins that take it. The seats' wins are then those of the match.
    pub target: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: Msg,
    pub mark: Mark,
    pub wins: usize,
    pub streak: Option<usize>,
    /// Whether it is this side's turn, or it has won.
    pub is_active: bool,
    /// If it is the computer: its level, and how it feels.
    pub character: Option<(Level, Feeling)>,
}

impl State {
    /// The results on this board between the two sides of the game in play.
    pub fn tally(&self) -> Tally {
        if self.is_watching() {
            return Tally::default();
        }
        self.records.tally(self.current_game().setup.pairing(), &self.current_game().pair.names)
    }

    pub fn score(&self) -> Score {
        let (play, game, tally) = (self.current_game(), self.session().game(), self.tally());
        let match_score = play.match_score();
        let count = |finish: GameResult| tally.counts[finish as usize] as usize;
        let (last, run) = tally.streak;
        let streak = |it: GameResult| {
            (it == last && run > 1 && match_score.is_none()).then_some(run as usize)
        };
        let seat = |place: usize, mark: Mark, finish: GameResult| Seat {
            name: self.seat_names()[place].clone(),
            mark,
            wins: match_score.map_or(count(finish), |score| score.wins[place].into()),
            streak: streak(finish),
            character: self.character().filter(|_| place == 1),
            is_active: match game.position().outcome().or(self.resignation()) {
                Some(outcome) => outcome == Outcome::Won(mark),
                None => game.turn() == mark,
            },
        };
        Score {
            seats: [
                seat(0, play.setup.you, GameResult::Win),
                seat(1, play.setup.you.other(), GameResult::Loss),
            ],
            draws: count(GameResult::Draw),
            draw_streak: streak(GameResult::Draw),
            target: match_score.map(|score| score.target.into()),
        }
    }

    /// What the chooser opens with: the game in play, and the last two people who played.
    pub fn choice(&self) -> Choice {
        let Play { setup, pair, .. } = self.current_game();
        let is_pair = setup.opponent == Opponent::Friend;
        Choice {
            setup: *setup,
            names: if is_pair { pair.names.clone() } else { self.records.names() },
            target: pair.match_score.map(|score| score.target),
        }
    }

    pub(super) fn seat_names(&self) -> [Msg; 2] {
        let (play, player) = (self.current_game(), self.records.current_player());
        let you = player.name.given().map_or_else(say::you, say::verbatim);
        match play.setup.opponent {
            Opponent::Friend => say::seat_names(&play.pair.names),
            Opponent::Remote => match self.room() {
                Some(room) => self.live_names(room),
                None => [you, say::friend_name(&play.pair.names[1])],
            },
            _ if self.has_stand_in() => [you, say::stand_in_name()],
            opponent => [you, say::opponent_on(opponent, play.setup.kind)],
        }
    }
}
