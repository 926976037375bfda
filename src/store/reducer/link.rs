//! Opening a link, and sharing one.

use crate::protocol::{Msg, Request};
use crate::records::{GameRecord, PuzzleRecord, Scoring, Source};
use crate::store::{Activity, Dialog, Link, Opponent, Play, Setup, Share, Sharing, State};
use crate::store::{Target, say};

impl State {
    pub(super) fn follow_link(&mut self, link: Result<Link, Msg>, is_pasted: bool) {
        self.notices.clear();
        // As a refusal, a bad link would hide whose turn it is.
        if let Err(why) = link.and_then(|link| self.open_link(link, is_pasted)) {
            self.notices.add(why);
        } else {
            self.sessions.note_use(self.now);
        }
    }

    fn open_link(&mut self, link: Link, is_pasted: bool) -> Result<(), Msg> {
        if link.language.is_some() {
            self.language.choose(link.language);
        }
        match link.target {
            Some(Target::Game(play)) => {
                let before = self.session().clone();
                match play.setup.opponent {
                    Opponent::Remote if self.take_link_to_room(&play) => {}
                    Opponent::Remote => self.open_friends_move(play),
                    _ => self.open_game(play),
                }
                // At the start of a visit there is no earlier entry for Back to return to.
                if is_pasted {
                    self.sessions.push_before_link(before);
                }
            }
            Some(Target::Study { game, shows_values }) => {
                self.notices.add(say::study_opened(say::board_name(game.kind())));
                self.study_game(game, shows_values);
            }
            Some(Target::Live(setup)) => self.invite(setup)?,
            Some(Target::Invitation(invitation)) => self.accept(invitation)?,
            Some(Target::Puzzle(puzzle)) => {
                self.open_unchecked(PuzzleRecord::id_of_link(&puzzle), Source::Link, puzzle);
            }
            Some(Target::Daily(day)) => {
                // The sender may be where it is tomorrow already.
                let latest = self.now.latest_date().max(self.now.today);
                self.open_daily(day.unwrap_or(self.now.today), latest)?;
            }
            Some(Target::Lesson(lesson)) => self.open_lesson(lesson),
            None => {}
        }
        Ok(())
    }

    fn open_game(&mut self, sent: Play) {
        let (own, game) = (self.current_game(), &sent.moves.game);
        let has_same_players = |setup: Setup| {
            (setup.pairing(), setup.player()) == (sent.setup.pairing(), sent.setup.player())
        };
        let may_be_own = has_same_players(own.setup) && game.len() > 0;
        if may_be_own && own.moves.on_board() == *game {
            // The player's own link, or a frame that has loaded again.
            self.sessions.current_game_mut().values = sent.values;
            return self.begin(Activity::Play);
        }

        let is_same = |old: &&GameRecord| {
            has_same_players(old.setup) && old.moves.as_deref() == Some(game.moves())
        };
        let known = self.records.games().find(is_same).and_then(Play::from_record);
        // A friend's answer to our link is our game and one move more, so it takes that game's place.
        let is_answer = may_be_own
            && own.setup.opponent == Opponent::Friend
            && own.is_begun()
            && (own.is_sent || own.scoring == Scoring::Linked)
            && game.len() == own.moves.game.len() + 1
            && game.continues(&own.moves.game);
        let base = match known {
            _ if is_answer => Play { scoring: Scoring::Linked, ..own.clone() },
            Some(old) => old,
            None => Play { scoring: sent.scoring, ..self.fresh_play(sent.setup) },
        };
        self.notices.add(say::link_opened());
        self.switch_to(Play {
            moves: sent.moves,
            values: sent.values,
            is_held: sent.is_held,
            ..base
        });
        self.record_game(None);
    }

    /// Adds a friend's move to this device's record of a game that is played apart.
    fn open_friends_move(&mut self, mut sent: Play) {
        if sent.id == 0 {
            sent.id = self.fresh_id(); // the link starts a game, and names none
        }
        // It may be the player's own link, to a game whose moves have been cleared.
        if let Some(own) = self.records.game(&sent.key()) {
            sent.setup.you = own.setup.you;
        }
        let stored = self.records.versions(sent.id);
        let stored = stored.filter(|old| old.setup.pairing() == sent.setup.pairing());
        let mut versions: Vec<Play> = stored.filter_map(Play::from_record).collect();
        if self.current_game().id == sent.id && !self.current_game().is_begun() {
            versions.push(self.current_game().clone()); // an invitation with no moves has no record
        }
        let game = sent.moves.game.clone();
        let is_ahead = |own: &&Play| {
            own.moves.game.continues(&game)
                && (sent.resignation.is_none() || own.outcome().is_some())
        };
        let ahead = versions.iter().find(is_ahead);
        let behind = versions.iter().find(|own| game.continues(&own.moves.game));
        let setup = versions.first().map_or(sent.setup, |own| own.setup);
        let is_own_turn = sent.outcome().is_none() && !sent.awaits_friend();
        let you = sent.setup.you;
        let side = if is_own_turn { say::you_play(you) } else { say::you_are(you) };

        let (notice, play) = match (ahead, behind) {
            (Some(own), _) if own.moves.game == game => (say::link_not_new(), own.clone()),
            (Some(own), _) => (say::link_old(), own.clone()),
            // The link gives the side, in case this device once opened one meant for the friend.
            (_, Some(own)) => (side, Play { scoring: own.scoring, ..sent }),
            _ if versions.is_empty() => (side, sent),
            _ => (say::link_diverges(), Play { setup, ..sent }),
        };
        self.switch_to(play);
        self.notices.replace(notice);
        if ahead.is_none() {
            self.record_game_and_mark_ending(None);
        } else if self.records.game(&self.current_game().key()).is_some_and(GameRecord::is_deleted)
        {
            self.record_game(None);
        }
    }

    pub(super) fn share(&mut self, only_copy: bool) -> Result<(), Msg> {
        if matches!(self.session().urgent_request(), Some(Request::Make(_) | Request::Check(_))) {
            return Err(say::not_ready());
        }
        self.reachable_game()?;
        let text = if only_copy { Vec::new() } else { self.words_with_link() };
        self.note_sent();
        self.cues.share.fire(Share { text, link: self.link(), only_copy });
        Ok(())
    }

    /// Notes that the game's link has gone out, unless the link is to something that lies over it.
    pub(super) fn note_sent(&mut self) {
        if self.activity().is_play() {
            self.sessions.current_game_mut().is_sent = true;
        }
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
