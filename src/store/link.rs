//! What a link can hold, what opening one does, and the link to what is on the board.

use super::activity::id_of_link;
use super::records::{GameRecord, Source, Standing};
use super::reducer::Done;
use super::{Activity, Language, Line, Opponent, Play, Setup, State, say};
use crate::games::{Game, Mark};
use crate::protocol::{Aim, Day, Lesson, Msg, Puzzle, Request};

/// How many pasted links the browser's Back button can undo.
const LONGEST_TRAIL: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub language: Option<Language>,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A game. Its `id` matters only between friends who are apart, whose links it ties together.
    Game(Play),
    Puzzle(Puzzle),
    /// The daily puzzle of a date, or of today.
    Daily(Option<Day>),
    Lesson(Lesson),
}

impl State {
    pub(super) fn open_link(&mut self, link: Link, is_pasted: bool) -> Done {
        if link.language.is_some() {
            (self.visit_language, self.failed_language) = (link.language, None);
        }
        match link.target {
            Some(Target::Game(play)) => {
                let left = self.desk.clone();
                self.open_game(play);
                // The activity is now play. Comparing whole desks would add code to the page.
                let has_changed = left.play != self.desk.play || !left.activity.is_play();
                // At the start of a visit there is no earlier entry for Back to return to.
                if is_pasted && has_changed && self.trail.len() < LONGEST_TRAIL {
                    self.trail.push(left);
                }
            }
            Some(Target::Puzzle(puzzle)) => {
                self.open_claim(id_of_link(&puzzle), Source::Link, puzzle)
            }
            Some(Target::Daily(day)) => self.open_daily(day.unwrap_or(self.now.today))?,
            Some(Target::Lesson(lesson)) => self.open_lesson(lesson),
            None => {}
        }
        Ok(())
    }

    fn open_game(&mut self, sent: Play) {
        if sent.setup.opponent == Opponent::Apart {
            return self.hear_from_friend(sent);
        }
        let (own, game) = (&self.desk.play, &sent.line.game);
        let has_same_players = |setup: Setup| {
            (setup.pairing(), setup.player()) == (sent.setup.pairing(), sent.setup.player())
        };
        let is_of_own = has_same_players(own.setup) && game.len() > 0;
        if is_of_own && own.line.on_board() == *game {
            // The player's own link, or a frame that has loaded again.
            self.desk.play.values = sent.values;
            return self.begin(Activity::Play);
        }

        let is_same = |old: &&GameRecord| {
            has_same_players(old.setup) && old.moves.as_deref() == Some(game.moves())
        };
        let known = self.library.games().find(is_same).and_then(Play::from_record);
        // A friend's answer to our link holds all of our game, so it takes that game's place.
        let is_answer = is_of_own
            && own.setup.opponent == Opponent::Friend
            && own.is_begun()
            && game.len() > own.line.game.len()
            && game.continues(&own.line.game);
        let (id, setup, standing) = match known {
            _ if is_answer => (own.id, own.setup, Standing::Linked),
            Some(old) => (old.id, old.setup, old.standing),
            None => (self.fresh_play(sent.setup).id, sent.setup, sent.standing),
        };
        self.notify(say::link_opened());
        self.switch_to(Play { id, setup, standing, ..sent });
        self.keep(None);
    }

    /// Adds a friend's move to this device's record of a game that is played apart.
    fn hear_from_friend(&mut self, mut sent: Play) {
        if sent.id == 0 {
            sent.id = self.fresh_play(sent.setup).id; // the link starts a game, and names none
        }
        let game = sent.line.game.clone();
        let mut versions: Vec<Play> = Vec::new();
        for record in
            self.library.versions(sent.id).filter(|old| old.setup.pairing() == sent.setup.pairing())
        {
            versions.extend(Play::from_record(record));
        }
        if self.desk.play.id == sent.id && !self.desk.play.is_begun() {
            versions.push(self.desk.play.clone()); // an invitation with no moves has no record
        }
        let ahead = versions.iter().find(|own| own.line.game.continues(&game));
        let behind = versions.iter().find(|own| game.continues(&own.line.game));
        let setup = versions.first().map_or(sent.setup, |own| own.setup);
        let is_due = sent.outcome().is_none() && !sent.awaits_friend();
        let side = if is_due { say::you_play } else { say::you_are }(sent.setup.you);

        let (notice, play): (Msg, Play) = match (ahead, behind) {
            (Some(own), _) if own.line.game == game => (say::link_not_new(), own.clone()),
            (Some(own), _) => (say::link_old(), own.clone()),
            // The link gives the side, in case this device once opened one meant for the friend.
            (_, Some(own)) => (side, Play { standing: own.standing, ..sent }),
            _ if versions.is_empty() => (side, sent),
            _ => (say::link_diverges(), Play { setup, ..sent }),
        };
        let is_news = ahead.is_none();
        self.switch_to(play);
        self.notices = vec![notice];
        if is_news {
            self.keep(None);
            self.notice_ending();
        }
    }

    /// The link to what is on the board.
    pub fn link(&self) -> Link {
        let (play, mut setup) = (&self.desk.play, self.desk.play.setup);
        let target = match (&self.desk.activity, self.desk.activity.attempt()) {
            (Activity::Lesson(learning), _) => Target::Lesson(learning.lesson),
            (Activity::Puzzle(it), _) if it.source == Source::Daily => {
                Target::Daily(Some(Day(it.id)))
            }
            (_, Some(attempt)) if self.is_claim(&attempt.puzzle) => {
                Target::Puzzle(Puzzle { theme: None, ..attempt.puzzle.clone() })
            }
            (activity, _) => {
                // A position under study is for looking at, with either side to move.
                if !activity.is_play() {
                    (setup.opponent, setup.you) = (Opponent::Friend, Mark::X);
                } else if setup.opponent == Opponent::Apart {
                    setup.you = setup.you.other();
                }
                let is_held = activity.is_play() && play.is_paused();
                let values = self.shows_values().then_some(true);
                let line = Line::whole(self.game());
                Target::Game(Play { line, is_held, values, ..Play::new(play.id, setup) })
            }
        };
        Link { language: None, target: Some(target) }
    }

    /// A puzzle that is yet to be made or checked has nothing to send.
    pub(super) fn link_to_send(&self) -> Result<Link, Msg> {
        match self.urgent_request() {
            Some(Request::Make(_) | Request::Check(_)) => Err(say::not_ready()),
            _ => Ok(self.link()),
        }
    }

    /// Whether a link can state the puzzle. One from a game may have many answers.
    fn is_claim(&self, puzzle: &Puzzle) -> bool {
        let is_from_game = self.puzzle_record().is_none_or(|record| record.source == Source::Own);
        matches!(puzzle.aim, Aim::WinIn(_) | Aim::Save) && !is_from_game
    }

    /// The lines that go with the link: a daily's result, which gives nothing away.
    pub(super) fn boast(&self) -> Vec<Msg> {
        let Some(record) = self.solved_daily() else { return Vec::new() };
        let (day, mut picture) = (Day(record.id), String::new());
        for (sign, count) in [("💡", record.hints_read()), ("❌", record.misses), ("✅", 1)] {
            (0..count.min(8)).for_each(|_| picture += sign);
        }
        let mut lines = vec![say::boast_title(day.daily_number(), day), say::verbatim(&picture)];
        lines.extend(self.daily_result(day));
        let streak = self.library.daily_streak(self.now.today);
        lines.extend((streak > 1).then(|| say::daily_streak(streak)));
        lines
    }
}

impl Play {
    /// A game as a link gives it. Against anyone but a friend who is apart, moves that were made
    /// elsewhere keep it out of the score.
    pub fn sent(id: u32, setup: Setup, game: Game) -> Self {
        let counts = game.len() == 0 || setup.opponent == Opponent::Apart;
        let standing = if counts { Standing::Counts } else { Standing::Linked };
        Self { line: Line::whole(game), standing, ..Self::new(id, setup) }
    }
}
