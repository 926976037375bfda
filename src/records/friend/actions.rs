//! What the player can do in a [`Friend`].

use ed25519_compact::{KeyPair, Seed};

use super::{Friend, Role, Seat, Series, Stage};
use crate::games::{Game, Square};
use crate::records::Name;

impl Friend {
    /// Makes a change of the player's. Its revision is above any that the friend has seen, even if
    /// this record came from an old backup.
    pub fn act(&mut self, change: impl FnOnce(&mut Series, Role)) {
        let role = self.role();
        change(&mut self.own.series, role);
        let seen = self.heard.as_ref().map_or(0, |heard| heard.person(role).revision);
        let revision = &mut self.own.people[role as usize].revision;
        *revision = seen.max(*revision).saturating_add(1);
    }

    /// The move must be legal.
    pub fn play(&mut self, square: Square) {
        self.act(|series, _| series.round.game = series.round.game.after(square));
    }

    /// The last move must be the player's own.
    pub fn take_back(&mut self) {
        self.act(|Series { round, .. }, _| round.game = round.game.truncated(round.game.len() - 1));
    }

    pub fn resign(&mut self) {
        if self.can_resign() {
            self.act(|series, role| series.round.resigned[role as usize] = true);
        }
    }

    pub fn drop_round(&mut self) {
        if self.can_drop() {
            self.act(|series, _| series.round.stage = Stage::Dropped);
        }
    }

    pub fn set_own_name(&mut self, name: Name) {
        if self.seat != Seat::Watching && name != self.own.author().name {
            self.own.people[self.own.role as usize].name = name;
            self.act(|_, _| {});
        }
    }

    /// The friend's name is a nickname only if it is not the one that they gave.
    pub fn rename(&mut self, theirs: Name, own: Name) {
        let is_given = theirs == self.own.person(self.role().other()).name;
        self.nickname = if is_given { Name::default() } else { theirs };
        self.set_own_name(own);
    }

    /// Accepts the friend's offer. If there is none and the last game is over, offers the same
    /// board with the other side.
    pub fn play_again(&mut self) {
        let (round, last) = (&self.series().round, self.shown_round());
        if self.seat == Seat::Watching {
            return;
        }
        if round.is_over() {
            let (mark, game) = (last.mark_of(self.role()).other(), Game::new(last.game.kind()));
            self.act(|series, role| series.offer(role, mark, game));
        } else if round.stage == Stage::Offered(self.role().other()) {
            self.act(|series, _| series.round.stage = Stage::Agreed);
        }
    }

    /// Whether the latest round may end with no result, as it has not really begun.
    pub fn can_drop(&self) -> bool {
        let round = &self.series().round;
        let is_begun = round.stage == Stage::Agreed && !round.game.played().is_empty();
        self.seat != Seat::Watching && !round.is_over() && (!is_begun || !self.has_joined())
    }

    pub fn can_resign(&self) -> bool {
        self.seat != Seat::Watching && !self.series().round.is_over() && !self.can_drop()
    }

    /// Claims a seat, or asks for it if it is taken. The keys are new, as the friend ignores any
    /// that have given a seat up.
    pub fn take_seat(&mut self, role: Role, secret: [u8; 32]) {
        self.keys = KeyPair::from_seed(Seed::new(secret));
        self.heard = Some(self.own.for_seat(role.other()));
        let holder = self.own.people[role as usize].key.replace(*self.keys.pk);
        self.seat = if holder.is_some() { Seat::Asked } else { Seat::Claimed };
        self.own.role = role;
        self.act(|_, _| {});
    }

    /// Ends a difference, by taking the friend's games in place of the player's own.
    pub fn take_theirs(&mut self) {
        if let Some(heard) = self.heard.clone() {
            self.act(|series, _| *series = heard.series);
        }
    }
}
