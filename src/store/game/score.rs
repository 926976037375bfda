//! The two sides' cards, and the score between them.

use super::{Feeling, GameState};
use crate::engine::Level;
use crate::games::{Mark, Outcome};
use crate::protocol::Msg;
use crate::records::{Avatar, GameResult, Name, Opponent, Records, Tally};
use crate::store::common::Common;
use crate::store::say;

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
    /// If it is one of several players on this device: their picture.
    pub avatar: Option<Avatar>,
}

impl GameState {
    /// The results on this board between the two sides of the game in play.
    pub fn tally(&self, records: &Records) -> Tally {
        if let Some(table) = &self.table {
            return Tally { counts: table.score, ..Tally::default() };
        }
        records.tally(self.current.setup.pairing(), &self.current.pair)
    }

    pub fn score(&self, common: &Common) -> Score {
        let (game, tally) = (&self.current, self.tally(&common.records));
        let (match_score, names) =
            (common.records.match_score(&game.pair), self.seat_names(common));
        let count = |result: GameResult| tally.counts[result as usize] as usize;
        let (last, run) = tally.streak;
        let streak = |result: GameResult| {
            (result == last && run > 1 && match_score.is_none()).then_some(run as usize)
        };
        let seat = |index: usize, mark: Mark, result: GameResult| Seat {
            name: names[index].clone(),
            mark,
            wins: match_score.map_or(count(result), |score| score.wins[index]),
            streak: streak(result),
            character: self.character(common).filter(|_| index == 1),
            avatar: self.avatar(index, &common.records),
            is_active: match game.shown_outcome() {
                Some(outcome) => outcome == Outcome::Won(mark),
                None => game.moves.on_board().turn() == mark,
            },
        };
        let you = game.setup.you;
        Score {
            seats: [seat(0, you, GameResult::Win), seat(1, you.other(), GameResult::Loss)],
            draws: count(GameResult::Draw),
            draw_streak: streak(GameResult::Draw),
            target: match_score.map(|score| score.target),
        }
    }

    fn avatar(&self, seat: usize, records: &Records) -> Option<Avatar> {
        let pair = &self.current.pair;
        if pair.players != [None; 2] {
            return Some(records.seated(pair, seat)?.avatar);
        }
        (seat == 0 && !records.other_players().is_empty()).then(|| records.current_player().avatar)
    }

    /// What the status line calls the two sides: the large names on their cards.
    pub fn card_names(&self, common: &Common) -> [Msg; 2] {
        let [first, second] = self.seat_names(common);
        [first, self.character(common).map_or(second, |(level, _)| say::character(level))]
    }

    /// Who is in each seat. For the computer that is its level, which its card has in small print.
    pub fn seat_names(&self, common: &Common) -> [Msg; 2] {
        let (setup, names) = (self.current.setup, &self.current.pair.names);
        let you = |name: &Name| name.given().map_or_else(say::you, say::verbatim);
        let player = you(&common.records.current_player().distinct_name());
        match (&self.table, setup.opponent) {
            (Some(table), _) if table.is_spectator => say::seat_names(&table.names),
            (Some(table), _) => [you(&table.names[0]), say::friend_name(&table.names[1])],
            (None, Opponent::Friend) => say::seat_names(names),
            (None, Opponent::Remote) => [player, say::friend_name(&names[1])],
            _ if self.has_stand_in(&common.worker) => [player, say::stand_in_name()],
            (None, computer) => [player, say::opponent_on(computer, setup.kind)],
        }
    }
}
