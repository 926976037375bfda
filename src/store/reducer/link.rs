//! Opening a link, and sharing one.

use super::Done;
use crate::protocol::{Msg, Request};
use crate::store::records::{GameRecord, PuzzleRecord, Source, Standing};
use crate::store::{Activity, Dialog, Link, Opponent, Play, Setup, Share, Sharing, State};
use crate::store::{Target, say};

impl State {
    pub(super) fn follow_link(&mut self, link: Result<Link, Msg>, is_pasted: bool) {
        self.notices.clear();
        // As a refusal, a bad link would hide whose turn it is.
        if let Err(why) = link.and_then(|link| self.open_link(link, is_pasted)) {
            self.notices.add(why);
        }
    }

    fn open_link(&mut self, link: Link, is_pasted: bool) -> Done {
        if link.language.is_some() {
            self.language.choose(link.language);
        }
        match link.target {
            Some(Target::Game(play)) => {
                let before = self.session().clone();
                match play.setup.opponent {
                    Opponent::Apart => self.open_friends_move(play),
                    _ => self.open_game(play),
                }
                // At the start of a visit there is no earlier entry for Back to return to.
                if is_pasted {
                    self.sessions.push_before_link(before);
                }
            }
            Some(Target::Puzzle(puzzle)) => {
                self.open_unchecked(PuzzleRecord::id_of_link(&puzzle), Source::Link, puzzle);
            }
            Some(Target::Daily(day)) => self.open_daily(day.unwrap_or(self.now.today))?,
            Some(Target::Lesson(lesson)) => self.open_lesson(lesson),
            None => {}
        }
        Ok(())
    }

    fn open_game(&mut self, sent: Play) {
        let (own, game) = (self.play(), &sent.moves.game);
        let has_same_players = |setup: Setup| {
            (setup.pairing(), setup.player()) == (sent.setup.pairing(), sent.setup.player())
        };
        let may_be_own = has_same_players(own.setup) && game.len() > 0;
        if may_be_own && own.moves.on_board() == *game {
            // The player's own link, or a frame that has loaded again.
            self.sessions.play_mut().values = sent.values;
            return self.begin(Activity::Play);
        }

        let is_same = |old: &&GameRecord| {
            has_same_players(old.setup) && old.moves.as_deref() == Some(game.moves())
        };
        let known = self.records.games().find(is_same).and_then(Play::from_record);
        // A friend's answer to our link holds all of our game, so it takes that game's place.
        let is_answer = may_be_own
            && own.setup.opponent == Opponent::Friend
            && own.is_begun()
            && game.len() > own.moves.game.len()
            && game.continues(&own.moves.game);
        let (id, setup, standing) = match known {
            _ if is_answer => (own.id, own.setup, Standing::Linked),
            Some(old) => (old.id, old.setup, old.standing),
            None => (self.fresh_play(sent.setup).id, sent.setup, sent.standing),
        };
        self.notices.add(say::link_opened());
        self.switch_to(Play { id, setup, standing, ..sent });
        self.store_game(None);
    }

    /// Adds a friend's move to this device's record of a game that is played apart.
    fn open_friends_move(&mut self, mut sent: Play) {
        if sent.id == 0 {
            sent.id = self.fresh_play(sent.setup).id; // the link starts a game, and names none
        }
        let stored = self.records.versions(sent.id);
        let stored = stored.filter(|old| old.setup.pairing() == sent.setup.pairing());
        let mut versions: Vec<Play> = stored.filter_map(Play::from_record).collect();
        if self.play().id == sent.id && !self.play().is_begun() {
            versions.push(self.play().clone()); // an invitation with no moves has no record
        }
        let game = sent.moves.game.clone();
        let ahead = versions.iter().find(|own| own.moves.game.continues(&game));
        let behind = versions.iter().find(|own| game.continues(&own.moves.game));
        let setup = versions.first().map_or(sent.setup, |own| own.setup);
        let is_own_turn = sent.outcome().is_none() && !sent.awaits_friend();
        let side = if is_own_turn { say::you_play } else { say::you_are }(sent.setup.you);

        let (notice, play) = match (ahead, behind) {
            (Some(own), _) if own.moves.game == game => (say::link_not_new(), own.clone()),
            (Some(own), _) => (say::link_old(), own.clone()),
            // The link gives the side, in case this device once opened one meant for the friend.
            (_, Some(own)) => (side, Play { standing: own.standing, ..sent }),
            _ if versions.is_empty() => (side, sent),
            _ => (say::link_diverges(), Play { setup, ..sent }),
        };
        self.switch_to(play);
        self.notices.replace(notice);
        if ahead.is_none() {
            self.store_game(None);
            if let Some(finish) = self.play().finish() {
                self.mark_ending(finish);
            }
        }
    }

    pub(super) fn share(&mut self, only_copy: bool) -> Done {
        if matches!(self.session().urgent_request(), Some(Request::Make(_) | Request::Check(_))) {
            return Err(say::not_ready());
        }
        let text = if only_copy { Vec::new() } else { self.daily_summary() };
        self.cues.add_share(Share { text, link: self.link(), only_copy });
        Ok(())
    }

    pub(super) fn report_sharing(&mut self, sharing: Sharing) {
        self.notices.replace(match sharing {
            Sharing::Sent => return,
            Sharing::Copied => say::copied(),
            Sharing::Cancelled => say::not_sent(),
            Sharing::Refused => say::copy_by_hand(),
        });
        self.showing.set_shared();
        if sharing == Sharing::Refused {
            self.navigation.set_dialog(Some(Dialog::Link));
        }
    }
}
