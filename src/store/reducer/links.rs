//! Opening a link, and sharing one.

use crate::games::Game;
use crate::protocol::Msg;
use crate::records::Opponent;
use crate::store::common::Share;
use crate::store::game::OpenGame;
use crate::store::navigation::NavigationIntent;
use crate::store::sharing::{Link, ShareIntent, Shared, Target};
use crate::store::{Activity, Page, State, say, selectors};

impl State {
    pub(super) fn follow_link(&mut self, link: Result<Link, Msg>, is_pasted: bool) {
        self.common.notices.clear();
        self.sharing.stop_waiting();
        match link.and_then(|link| self.open_link(link, is_pasted)) {
            Ok(()) => self.last_active = self.common.now,
            Err(why) => self.common.notices.add(why),
        }
    }

    /// Opens a link that was waiting for the worker, if the answer has come.
    pub(super) fn follow_waiting_link(&mut self) {
        let worker = &self.common.worker;
        if let Some(found) = self.sharing.waiting_link().and_then(|it| worker.arranged(&it.start))
            && let Some((link, is_pasted)) = self.sharing.stop_waiting()
        {
            let target = found.map_err(say::unreachable).and_then(|start| link.target(start));
            self.follow_link(target.map(Link::from), is_pasted);
        }
    }

    fn open_link(&mut self, link: Link, is_pasted: bool) -> Result<(), Msg> {
        if link.language.is_some() {
            self.settings.set_linked_language(link.language);
        }
        let Some(target) = link.target else { return Ok(()) };
        let common = &mut self.common;
        match target {
            Target::Game(sent) if sent.setup.opponent == Opponent::Remote => {
                self.open_undoably(is_pasted, |state| state.open_plain_link(sent));
            }
            Target::Game(sent) => self.open_undoably(is_pasted, |state| state.open_game_link(sent)),
            Target::FromFriend(link) => self.open_friends_link(*link, is_pasted),
            Target::ToFriend(_) => {}
            Target::Study { game, shows_values } => self.open_study(vec![game], shows_values)?,
            Target::Lines(lines) => {
                // A game that has ended opens on its review, and any other on its values.
                let shows_values = lines.first().is_some_and(|main| !main.position().is_over());
                self.open_study(lines, shows_values)?;
            }
            Target::Unarranged(link) => {
                common.notices.add(say::arranging());
                self.sharing.keep_waiting(link, is_pasted);
            }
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

    /// Opens a main line and its variations, at the end of the main line.
    fn open_study(&mut self, lines: Vec<Game>, shows_values: bool) -> Result<(), Msg> {
        let main = lines.first().cloned().unwrap_or_default();
        self.common.notices.add(say::study_opened(say::board_name(main.kind())));
        self.study.open_moves(main.clone(), shows_values, &self.game, &mut self.common);
        lines.into_iter().chain([main]).try_for_each(|line| self.study.follow(line))
    }

    /// Opens a game in place of what is on the board. If it `is_undoable`, Back brings that back.
    pub(super) fn open_undoably(&mut self, is_undoable: bool, open: impl FnOnce(&mut Self)) {
        let before = self.session();
        open(self);
        self.run_commands();
        self.follow_friend();
        if is_undoable && before != self.session() {
            self.navigation.push_link(before);
        }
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
            ShareIntent::Send | ShareIntent::Copy => {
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
            self.friends.link_shared(&mut self.common);
        }
    }
}
