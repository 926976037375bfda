//! Playing what was picked in the chooser, and who is in the next game between two people.

use super::{GameState, OpenGame};
use crate::games::Kind;
use crate::protocol::Msg;
use crate::records::{Match, Names, Opponent, Pair, Records, Setup};
use crate::store::common::{Command, Common};
use crate::store::navigation::NavigationIntent;
use crate::store::{Page, say};

/// All that the chooser asks. All but the setup is for two people at one device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub setup: Setup,
    pub names: Names,
    /// How many wins take the match, if it is one.
    pub target: Option<u8>,
    /// The answer to [`GameState::keeps_score`], if the player has given their own.
    pub keeps_score: Option<bool>,
}

// Selectors.
impl GameState {
    /// What the chooser opens with: the game in play, and the last two people who played.
    pub fn choice(&self, records: &Records) -> Choice {
        let setup = self.current.setup;
        let pair = self.last_pair(records);
        let target = self.last_target(setup.kind, &pair, records);
        Choice { setup, names: pair.names, target, keeps_score: None }
    }

    /// Whether this choice goes on from a score, or `None` if there is none that it could.
    ///
    /// New names may be other people, or the same two who have given or corrected their names.
    /// Going on then gives their earlier games the new names. Until the player says which, it goes
    /// by how alike the names are, and never puts those games into another player's History.
    pub fn keeps_score(&self, choice: &Choice, records: &Records) -> Option<bool> {
        let (old, new) = (&self.current.pair, records.pair_named(choice.names.clone()));
        let guess = if self.changes_names(&new, records) {
            let has_own_games =
                records.games_between(self.current.setup.kind, &new).next().is_some();
            let is_other_player = |seat: usize| {
                let player = records.seated(&new, seat).filter(|it| !records.is_current(it.id));
                player.is_some() && !old.players.contains(&new.players[seat])
            };
            old.is_swapped_if_corrected(&new).is_some()
                && !has_own_games
                && !(0..2).any(is_other_player)
        } else {
            self.open_match(choice.setup.kind, &new, choice.target?, records)?;
            true
        };
        Some(choice.keeps_score.unwrap_or(guess))
    }

    /// Whether the two people in the game in play have games that these other names could take
    /// over.
    fn changes_names(&self, new: &Pair, records: &Records) -> bool {
        let OpenGame { setup, pair, .. } = &self.current;
        setup.opponent == Opponent::Friend
            && pair.is_swapped(new).is_none()
            && records.games_between(setup.kind, pair).next().is_some()
    }

    /// The two people in the game in play, or else those who were last chosen on this device.
    fn last_pair(&self, records: &Records) -> Pair {
        if self.current.setup.opponent == Opponent::Friend {
            return records.pair_again(&self.current.pair);
        }
        let chosen = records.pair_named(records.names());
        if records.host_of(&chosen).is_none() { chosen } else { Pair::default() }
    }

    /// The length of the match that two people are playing, if they are.
    fn last_target(&self, kind: Kind, pair: &Pair, records: &Records) -> Option<u8> {
        let own = self.current.pair.in_match;
        let is_playing = self.current.setup.opponent == Opponent::Friend;
        let open = records.open_match(kind, pair, self.unsaved_pair(kind, pair));
        Some(open.filter(|_| own.is_some() || !is_playing).or(own)?.target)
    }

    /// The match that two people would go on with, if it has a score and is short of `target`.
    fn open_match(&self, kind: Kind, pair: &Pair, target: u8, records: &Records) -> Option<Match> {
        let open = records.open_match(kind, pair, self.unsaved_pair(kind, pair))?;
        let score = records.match_score(&Pair { in_match: Some(open), ..pair.clone() })?;
        (score.wins != [0; 2] && score.is_short_of(target.into()))
            .then_some(Match { target, ..open })
    }

    /// The pair of the game in play, if these two people are about to begin it on this board.
    fn unsaved_pair(&self, kind: Kind, pair: &Pair) -> Option<&Pair> {
        let game = &self.current;
        let is_theirs = game.setup.pairing() == (kind, Opponent::Friend)
            && game.pair.is_swapped(pair).is_some();
        (is_theirs && !game.is_begun() && game.pair.in_match.is_some()).then_some(&game.pair)
    }

    /// Who is in a new game. Two people go on with their match, or begin another as long.
    pub(super) fn pair_for(&self, setup: Setup, common: &Common) -> Pair {
        if setup.opponent != Opponent::Friend {
            return Pair::default();
        }
        let (records, pair) = (&common.records, self.last_pair(&common.records));
        let in_match = self.last_target(setup.kind, &pair, records).map(|target| {
            let open = self.open_match(setup.kind, &pair, target, records);
            open.unwrap_or(Match::new(common.now.seed, target))
        });
        Pair { in_match, ..pair }
    }
}

// The reducer.
impl GameState {
    /// If the game in play is unfinished and is such a game already, it goes on.
    pub(super) fn choose(&mut self, choice: Choice, common: &mut Common) -> Result<(), Msg> {
        let mut new = self.empty_game(choice.setup, common);
        let keeps_score = self.keeps_score(&choice, &common.records) != Some(false);
        if choice.setup.opponent == Opponent::Friend {
            new.pair = self.seat(&choice, keeps_score, common)?;
        }
        let old = &mut self.current;
        let has_same_people = new.setup.opponent != Opponent::Friend
            || (keeps_score && old.pair.is_swapped(&new.pair) == Some(false));
        let is_same = new.setup == old.setup && has_same_people;
        let is_other_level = [old.setup, new.setup].iter().all(|it| it.opponent.is_computer())
            && old.setup.kind == new.setup.kind;
        let goes_on = is_same && old.outcome().is_none();
        if goes_on {
            old.pair = Pair { corrections: old.pair.corrections, ..new.pair };
            new = old.clone();
            self.save(None, common);
        } else if is_same || (is_other_level && old.setup.takes_turns() && new.setup.takes_turns())
        {
            new.setup.you = old.next_setup().you;
        }

        if goes_on && common.records.host_of(&new.pair).is_none() {
            common.emit(Command::Navigate(NavigationIntent::Go(Page::Play)));
        } else {
            Self::start_as_host(new, common);
        }
        Ok(())
    }

    /// Seats the two people who were chosen, and corrects their names in their earlier games.
    fn seat(
        &mut self,
        choice: &Choice,
        keeps_score: bool,
        common: &mut Common,
    ) -> Result<Pair, Msg> {
        let Choice { setup, names, target, .. } = choice;
        if let Some(name) = names[0].given().filter(|_| names[0].matches(&names[1])) {
            return Err(say::same_names(name));
        }
        let records = &mut common.records;
        records.set_names(names);
        let pair = records.pair_named(names.clone());
        if keeps_score && self.changes_names(&pair, records) {
            let old = &mut self.current.pair;
            let is_swapped = old.is_swapped_if_corrected(&pair) == Some(true);
            records.correct_pair(self.current.setup.kind, old, &pair, is_swapped);
            *old = old.corrected(&pair, is_swapped);
        }
        let in_match = target.map(|target| {
            let open = self.open_match(setup.kind, &pair, target, records).filter(|_| keeps_score);
            open.unwrap_or(Match::new(common.now.seed, target))
        });
        Ok(Pair { in_match, ..pair })
    }
}
