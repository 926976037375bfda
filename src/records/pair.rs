//! Two people at one device: who they are, and whose Histories their games are in.

use super::{GameRecord, Identity, Match, Name, Opponent, Player, PlayerId, Record, Records};
use crate::games::Kind;

/// The first player's and the second's. Either may be blank.
pub type Names = [Name; 2];

/// The people in a game. Against the computer both names are blank. Against a remote friend the
/// second is theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    /// How often the names were corrected after the game began. Merging keeps the latest.
    pub corrections: u32,
    pub names: Names,
    /// For each seat, the player of this device who is in it, if any is.
    pub players: [Option<Identity>; 2],
    pub in_match: Option<Match>,
    /// Whether a remote game belongs to a friend's invitation. One from a plain link has none yet.
    pub has_invitation: bool,
}

impl Pair {
    pub fn named(names: Names) -> Self {
        Self { names, ..Self::default() }
    }

    /// Whether `other` has the same two people in opposite seats, or `None` if it has others.
    pub fn is_swapped(&self, other: &Self) -> Option<bool> {
        compare_seats(|seat, other_seat| {
            let is_same_player =
                self.players[seat].is_some_and(|it| other.players[other_seat] == Some(it));
            is_same_player || self.names[seat].matches(&other.names[other_seat])
        })
    }

    /// The same, but it also allows that `other` gives or corrects their names.
    pub fn is_swapped_if_corrected(&self, other: &Self) -> Option<bool> {
        // A blank name resembles any other, so first look for someone who has changed seats.
        let has_moved = |seat: usize| {
            self.names[seat].given().is_some() && self.names[seat].matches(&other.names[1 - seat])
        };
        let has_anyone_moved = has_moved(0) || has_moved(1);
        compare_seats(|seat, other_seat| {
            let (was, is) = (&self.names[seat], &other.names[other_seat]);
            let is_other_player =
                self.players[seat].is_some() && self.players[seat] != other.players[other_seat];
            let is_dropped = was.given().is_some() && is.given().is_none();
            let is_in_place = seat != other_seat || !has_anyone_moved;
            is_in_place && !is_other_player && !is_dropped && was.resembles(is)
        })
    }

    /// The same game's pair, with the people of `new` in it.
    #[must_use]
    pub fn corrected(&self, new: &Self, is_swapped: bool) -> Self {
        let (mut names, mut players) = (new.names.clone(), new.players);
        if is_swapped {
            names.reverse();
            players.reverse();
        }
        Self { corrections: self.corrections.saturating_add(1), names, players, ..self.clone() }
    }
}

/// Whether two pairs are swapped, given whether a seat of one has the same person as a seat of the
/// other. It is `None` if they match in neither order.
fn compare_seats(is_same: impl Fn(usize, usize) -> bool) -> Option<bool> {
    if is_same(0, 0) && is_same(1, 1) {
        Some(false)
    } else {
        (is_same(0, 1) && is_same(1, 0)).then_some(true)
    }
}

impl Records {
    /// The two people who have these names. A name that one of the device's players has means that
    /// player. Opposite one of them, a seat with no name is the current player's.
    pub fn pair_named(&self, names: Names) -> Pair {
        let all = self.players();
        let called = |name: &Name| {
            all.iter().find(|it| name.given().is_some() && it.distinct_name().matches(name))
        };
        let players = [0, 1].map(|seat| match (called(&names[seat]), called(&names[1 - seat])) {
            (Some(player), _) => Some(player.id),
            (None, Some(other)) if names[seat].given().is_none() && !self.is_current(other.id) => {
                Some(self.owner())
            }
            (None, _) => None,
        });
        Pair { players: players.map(|id| Some(self.identity_of(id?))), ..Pair::named(names) }
    }

    /// The same two people for a new game. A player who has been renamed has their new name, and a
    /// name that a player has taken since now means that player.
    pub fn pair_again(&self, pair: &Pair) -> Pair {
        let name = |seat: usize| match self.seated(pair, seat) {
            Some(player) if pair.names[seat].given().is_some() => player.distinct_name(),
            _ => pair.names[seat].clone(),
        };
        let named = self.pair_named([0, 1].map(name));
        Pair { players: [0, 1].map(|seat| pair.players[seat].or(named.players[seat])), ..named }
    }

    /// The player in a seat, if they play on this device.
    pub fn seated(&self, pair: &Pair, seat: usize) -> Option<Player> {
        self.player(self.id_of(pair.players[seat]?))
    }

    /// The players in a game, apart from the current one.
    fn partners(&self, pair: &Pair) -> impl Iterator<Item = PlayerId> + use<> {
        let seated =
            [0, 1].map(|seat| self.seated(pair, seat).filter(|it| !self.is_current(it.id)));
        seated.into_iter().flatten().map(|player| player.id)
    }

    /// The player to switch to, if a game is between others and so not the current player's.
    pub fn host_of(&self, pair: &Pair) -> Option<PlayerId> {
        let is_seated = pair.players.iter().flatten().any(|&it| self.is_current(self.id_of(it)));
        self.partners(pair).next().filter(|_| !is_seated)
    }

    /// Makes one change to the records of the current player, and of each other player in `pair`.
    pub fn change_for_both(&mut self, pair: &Pair, change: impl Fn(&mut Self)) {
        change(self);
        for partner in self.partners(pair) {
            self.change_as(partner, &change);
        }
    }

    /// The games that two people have played on a board.
    pub fn games_between(&self, kind: Kind, pair: &Pair) -> impl Iterator<Item = &GameRecord> {
        self.games().filter(move |game| {
            game.setup.pairing() == (kind, Opponent::Friend) && game.pair.is_swapped(pair).is_some()
        })
    }

    /// Gives the games of `old` on a board to `new`, who are the same two people under other names.
    /// `is_swapped` is whether they have also changed seats.
    ///
    /// Anyone may have played a game with no names. So of those it takes only the last day's, and
    /// the rest of their match.
    pub fn correct_pair(&mut self, kind: Kind, old: &Pair, new: &Pair, is_swapped: bool) {
        let correct = |game: &GameRecord| {
            let is_swapped = is_swapped != (game.pair.is_swapped(old) == Some(true));
            GameRecord { pair: game.pair.corrected(new, is_swapped), ..game.clone() }
        };
        let last_day = self.games_between(kind, old).map(|game| game.day).max();
        let match_id = |pair: &Pair| pair.in_match.map(|it| it.id);
        let is_theirs = |game: &&GameRecord| {
            old.names != Names::default()
                || Some(game.day) == last_day
                || match_id(old).is_some_and(|id| match_id(&game.pair) == Some(id))
        };
        let games = Vec::from_iter(self.games_between(kind, old).filter(is_theirs).map(correct));
        self.change_for_both(new, |records| {
            games.iter().for_each(|game| records.put(Record::Game(game.clone())));
        });
    }
}
