//! A match between two people at one device. Its games share an id, and its score is derived.

use super::score::count_once;
use super::{GameRecord, GameResult, Pair, Records};
use crate::games::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Match {
    pub id: u32,
    /// The first to this many wins takes the match.
    pub target: u8,
    /// Each seat's wins that were imported as a sum, from games that do not have the id.
    pub imported: [u8; 2],
}

impl Match {
    pub const TARGETS: [u8; 2] = [3, 5];

    pub const fn new(id: u32, target: u8) -> Self {
        Self { id, target, imported: [0; 2] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchScore {
    pub target: usize,
    pub wins: [usize; 2],
    /// Once it is over: the winner's seat, and the id of the game that decided it.
    pub decided: Option<(usize, u32)>,
}

impl MatchScore {
    /// Whether nobody has so many wins.
    pub fn is_short_of(self, target: usize) -> bool {
        self.wins.iter().all(|&wins| wins < target)
    }
}

impl Records {
    /// How the match stands that `pair` is in, by their seats.
    pub fn match_score(&self, pair: &Pair) -> Option<MatchScore> {
        let Match { id, target, imported } = pair.in_match?;
        let is_in_it = |game: &&GameRecord| game.pair.in_match.is_some_and(|it| it.id == id);
        let mut games = count_once(self.games().filter(is_in_it));
        games.retain(|game| !game.resets.is_on());
        games.sort_by_key(|game| game.timestamp);

        let (target, wins) = (target.into(), imported.map(usize::from));
        let mut score = MatchScore { target, wins, decided: None };
        for game in games {
            let is_swapped = game.pair.is_swapped(pair) == Some(true);
            let seat = match game.result() {
                Some(GameResult::Win) => usize::from(is_swapped),
                Some(GameResult::Loss) => usize::from(!is_swapped),
                Some(GameResult::Draw) | None => continue,
            };
            score.wins[seat] += 1;
            score.decided =
                score.decided.or((score.wins[seat] == target).then_some((seat, game.id)));
        }
        Some(score)
    }

    /// The match that two people's last game on a board was in, if nobody has won it yet.
    /// `unsaved` is the pair of a later game that has no record, as it has no moves.
    pub fn open_match(&self, kind: Kind, pair: &Pair, unsaved: Option<&Pair>) -> Option<Match> {
        let games = self.games_between(kind, pair).filter(|game| game.scoring.counts());
        let last = unsaved.or_else(|| Some(&games.max_by_key(|game| game.timestamp)?.pair))?;
        let score = self.match_score(last)?;
        let mut open = last.in_match.filter(|_| score.is_short_of(score.target))?;
        if last.is_swapped(pair)? {
            open.imported.reverse();
        }
        Some(open)
    }
}
