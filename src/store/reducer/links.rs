//! Opening a link, and sharing one.

use crate::protocol::Msg;
use crate::records::{GameRecord, Opponent};
use crate::store::common::Share;
use crate::store::friends::{FriendsState, ReceivedLink};
use crate::store::game::OpenGame;
use crate::store::navigation::NavigationIntent;
use crate::store::sharing::{Link, ShareIntent, Shared, Target};
use crate::store::{Activity, Page, State, say, selectors};

impl State {
    pub(super) fn follow_link(&mut self, link: Result<Link, Msg>, is_pasted: bool) {
        self.common.notices.clear();
        match link.and_then(|link| self.open_link(link, is_pasted)) {
            Ok(()) => self.last_active = self.common.now,
            Err(why) => self.common.notices.add(why),
        }
    }

    fn open_link(&mut self, link: Link, is_pasted: bool) -> Result<(), Msg> {
        if link.language.is_some() {
            self.settings.set_linked_language(link.language);
        }
        let Some(target) = link.target else { return Ok(()) };
        let common = &mut self.common;
        match target {
            Target::Game(sent) => {
                let before = self.session();
                match sent.setup.opponent {
                    Opponent::Remote => self.open_friends_link(sent),
                    Opponent::Computer(_) | Opponent::Friend => self.open_game_link(sent),
                }
                if is_pasted && before != self.session() {
                    self.navigation.push_link(before);
                }
            }
            Target::Study { game, shows_values } => {
                common.notices.add(say::study_opened(say::board_name(game.kind())));
                self.study.open_moves(game, shows_values, &self.game, common);
            }
            Target::Live(setup) => FriendsState::invite(setup, common)?,
            Target::Invitation(invitation) => FriendsState::accept(invitation, common)?,
            Target::Puzzle(puzzle) => self.puzzle.open_link(puzzle, common),
            Target::Daily(day) => {
                // The sender may be where it is tomorrow already.
                let latest = common.now.latest_date().max(common.now.today);
                self.puzzle.open_daily(day.unwrap_or(common.now.today), latest, common)?;
            }
            Target::Lesson(lesson) => self.ask_who_then_open(lesson),
            Target::Pupils(pupils) => self.players.offer(pupils, common),
        }
        Ok(())
    }

    fn open_game_link(&mut self, sent: OpenGame) {
        if self.game.is_on_board(&sent) {
            self.game.set_linked_values(sent.values);
            return self.navigate(NavigationIntent::Go(Page::Play));
        }
        self.common.notices.add(say::link_opened());
        self.start_game(self.game.game_from_link(sent, &self.common));
        self.game.save(None, &mut self.common);
    }

    fn open_friends_link(&mut self, sent: OpenGame) {
        let ReceivedLink { game, notice, is_new } =
            ReceivedLink::of(sent, &self.game, &mut self.common);
        let was_deleted = self.records().game(&game.key()).is_some_and(GameRecord::is_deleted);
        self.start_game(game);
        self.common.notices.replace(notice);
        if is_new {
            self.game.save_and_show_result(None, &mut self.common);
        } else if was_deleted {
            self.game.save(None, &mut self.common);
        }
    }

    pub(super) fn share(&mut self, intent: ShareIntent) -> Result<(), Msg> {
        self.sharing.reduce(intent);
        match intent {
            // Choosing Puzzle again is the way to retry one that crashed the worker.
            ShareIntent::Choose(_) => self.common.worker.forget_crashes(),
            ShareIntent::ToggleValues => {}
            ShareIntent::Open => {
                if let Shared::Link(link) = selectors::shared(self)? {
                    self.open_link(link, false)?;
                }
            }
            ShareIntent::Send | ShareIntent::SendByLink | ShareIntent::Copy => {
                let (content, only_copy) = (selectors::shared(self)?, intent == ShareIntent::Copy);
                let text = if only_copy { Vec::new() } else { selectors::share_text(self) };
                self.link_shared();
                self.common.effects.share.trigger(Share { text, content, only_copy });
            }
        }
        Ok(())
    }

    /// Notes that the game's link has gone out, unless the link is to something that lies over it.
    pub(super) fn link_shared(&mut self) {
        if self.activity() == Activity::Game {
            self.game.mark_sent();
        }
    }
}
