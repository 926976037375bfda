//! What a snapshot changes in a [`Friend`], whether it came through the relay, in a link, from
//! another tab or from a backup. Anyone can send one, so its author's key decides.

use std::cmp::max_by_key;

use super::{Friend, Role, Seat, Snapshot, Topic};
use crate::records::{MergeSource, hash};

/// Past this many, the key that was unseated first may ask for the seat again.
const MOST_UNSEATED: usize = 8;

impl Friend {
    /// Merges in a snapshot whose signature has been verified.
    pub fn receive(&mut self, theirs: &Snapshot) {
        let Some(key) = theirs.author().key.filter(|_| theirs.topic == self.topic()) else {
            return;
        };
        let holder = self.own.person(theirs.role).key;
        if self.seat == Seat::Watching {
            if holder == Some(key) && theirs.version() >= self.own.for_seat(theirs.role).version() {
                self.watch(theirs);
            }
        } else if theirs.role == self.role() {
            if holder == Some(key) {
                self.merge_own(theirs);
            }
        } else if holder == Some(key) {
            self.hear(theirs);
        } else if holder.is_none() {
            // The first guest gets the seat. A host must be the one who made the invitation.
            if theirs.role == Role::Guest || Topic::of(&key) == self.topic() {
                self.seat_friend(theirs);
            }
        } else if !self.own.has_unseated(&key) {
            self.request = Some(theirs.clone());
        }
    }

    /// Lets the friend's seat move to the device that asked for it, or refuses.
    pub fn answer_request(&mut self, is_allowed: bool) {
        let Some(request) = self.request.take() else { return };
        let loser = if is_allowed { self.own.person(request.role) } else { request.author() };
        let (key, unseated) = (loser.key, &mut self.own.unseated);
        unseated.extend(key.map(|key| hash(&key)));
        unseated.drain(..unseated.len().saturating_sub(MOST_UNSEATED));
        if is_allowed {
            self.seat_friend(&request);
        } else {
            self.act(|_, _| {});
        }
    }

    fn seat_friend(&mut self, theirs: &Snapshot) {
        self.heard = None;
        self.hear(theirs);
        if self.seat != Seat::Watching {
            self.act(|_, _| {}); // they have yet to be told
        }
    }

    /// Merges in a snapshot of the friend's. If the two cannot be merged, it is only kept in
    /// `heard`, for the player to decide.
    pub fn hear(&mut self, theirs: &Snapshot) {
        if theirs.has_unseated(&self.keys.pk) {
            return self.watch(theirs);
        }
        let merged = self.series().merged(&theirs.series, theirs.role);
        let is_newer = self.heard.as_ref().is_none_or(|heard| theirs.version() >= heard.version());
        if !is_newer && merged.as_ref().is_none_or(|merged| merged == self.series()) {
            return;
        }
        let (seen, was_asking) = (theirs.person(self.role()), self.seat == Seat::Asked);
        if is_newer {
            self.own.people[theirs.role as usize] = theirs.author().clone();
            match seen.key {
                Some(key) if key == *self.keys.pk => self.seat = Seat::Held,
                Some(_) if !was_asking => return self.watch(theirs),
                _ => {}
            }
        }
        self.heard = Some(theirs.clone());
        match merged {
            Some(merged) => self.own.series = merged,
            None if was_asking => self.take_theirs(),
            None => return,
        }
        // After a restore the friend has a later revision than this one, and would ignore it.
        let own = self.own.author();
        if seen.key == own.key && seen.revision >= own.revision && seen != own {
            self.act(|_, _| {});
        }
    }

    /// Takes a player's snapshot as it is. It may give this device the other seat.
    fn watch(&mut self, theirs: &Snapshot) {
        (self.heard, self.request) = (None, None);
        if theirs.person(theirs.role.other()).key == Some(*self.keys.pk) {
            (self.seat, self.heard) = (Seat::Held, Some(theirs.clone()));
            self.own = theirs.for_seat(theirs.role.other());
        } else {
            self.seat = Seat::Watching;
            self.own = theirs.for_seat(Role::Host); // every watcher sees the host first
        }
    }

    /// Takes the player's own snapshot from another tab or device, if that has done more.
    fn merge_own(&mut self, own: &Snapshot) {
        if own.rank() <= self.own.rank() {
            return;
        }
        self.own = own.clone();
        let holder = own.person(own.role.other()).key;
        self.request.take_if(|request| {
            request.author().key.is_some_and(|key| Some(key) == holder || own.has_unseated(&key))
        });
        if let Some(heard) = self.heard.take().filter(|heard| heard.author().key == holder) {
            self.hear(&heard);
        }
    }

    /// Merges two records of one friend. The later is kept, with whatever the other one adds.
    pub(in crate::records) fn merge(new: &Self, old: &Self, source: MergeSource) -> Self {
        // Two players of one device may have played each other, and then been joined by mistake.
        let are_opponents = new.role() != old.role() && [new.seat, old.seat] == [Seat::Held; 2];
        if are_opponents && source == MergeSource::Tab {
            return old.clone();
        }
        let has_same_keys = new.keys == old.keys;
        // A backup may hold the only key to a seat.
        let prefers_seat = source == MergeSource::Backup && !has_same_keys;
        let order = |it: &&Self| {
            let flags = (it.seat, it.is_put_away, it.has_news, it.nickname.clone(), *it.keys.pk);
            (prefers_seat.then_some(it.seat), it.timestamp, it.own.rank(), flags)
        };
        let later = max_by_key(new, old, order);
        let earlier = if std::ptr::eq(later, new) { old } else { new };
        let mut merged = later.clone();
        if later.timestamp < earlier.timestamp {
            merged.timestamp = earlier.timestamp.saturating_add(1); // so that other tabs follow
        }
        if has_same_keys && later.seat != Seat::Watching && earlier.seat != Seat::Watching {
            merged.merge_own(&earlier.own);
            let holder = merged.own.person(merged.role().other()).key;
            let is_newer = |heard: &&Snapshot| {
                heard.author().key == holder
                    && merged.heard.as_ref().is_none_or(|it| heard.version() > it.version())
            };
            if let Some(heard) = earlier.heard.as_ref().filter(is_newer) {
                merged.hear(heard);
            }
        }
        merged
    }
}
