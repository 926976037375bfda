//! The save format, which `docs/formats.md` describes.

use std::fmt;
use std::str::Split;

use super::link::{claim, list, replay};
use super::record::{Entry, Pairing, Tally};
use super::{Keyword, Record, Session, Source, Table};
use crate::coach::Puzzle;
use crate::rules::{Game, Variant};

const NAME: &str = "noughts-and-crosses";
const VERSION: u32 = 1;

/// Everything that outlives a visit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub table: Table,
    /// The puzzle on screen, while it is unsolved.
    pub puzzle: Option<(Source, Puzzle)>,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    Newer,
}

impl Save {
    /// Reads a save, whole or not at all.
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        let mut lines = text.split('\n').map(|line| Fields(line.split(' ')));
        let version = lines
            .next()
            .and_then(|mut header| (header.word()? == NAME).then(|| header.number())?);
        match version {
            Some(VERSION) => Self::parse_body(lines).ok_or(SaveError::Damaged),
            Some(later) if later > VERSION => Err(SaveError::Newer),
            _ => Err(SaveError::Damaged),
        }
    }

    fn parse_body<'a>(mut lines: impl Iterator<Item = Fields<'a>>) -> Option<Self> {
        let mut save = Self::default();
        let (table, record) = (&mut save.table, &mut save.record);
        loop {
            let mut line = lines.next()?;
            match line.word()? {
                "game" => table.session = line.session()?,
                "kept" => table.kept.push(line.session()?),
                "values" => table.values = line.keyword()?,
                "puzzle" => save.puzzle = Some(line.puzzle()?),
                "solved" => {
                    (record.puzzles_solved, record.daily_solved) = (line.number()?, line.number()?);
                }
                "settled" => record.settled = line.number()?,
                "tally" => record.tallies.push((line.pairing()?, line.tally()?)),
                "result" => record.insert(line.entry()?),
                // Without this last line, a save that was cut short would look whole.
                "end" => return lines.all(|mut rest| rest.word() == Some("")).then_some(save),
                _ => return None,
            }
            if line.word().is_some() {
                return None;
            }
        }
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { table, puzzle, record } = self;
        let game = |game: &Game| match game.moves() {
            [] => format!("{} -", game.variant().keyword()),
            moves => format!("{} {}", game.variant().keyword(), list(moves)),
        };
        let pairing =
            |(board, opponent): Pairing| format!("{} {}", board.keyword(), opponent.keyword());

        writeln!(f, "{NAME} {VERSION}")?;
        for (index, session) in std::iter::once(&table.session).chain(&table.kept).enumerate() {
            let kind = if index == 0 { "game" } else { "kept" };
            let (vs, you) =
                (session.settings().opponent.keyword(), session.settings().you.keyword());
            let (shown, counts) = (session.shown(), session.counts.keyword());
            writeln!(f, "{kind} {} {vs} {you} {shown} {counts}", game(session.game()))?;
        }
        writeln!(f, "values {}", table.values.keyword())?;
        if let Some((source, puzzle)) = puzzle {
            write!(f, "puzzle {} {} ", game(&puzzle.start), puzzle.moves)?;
            match source {
                Source::Ladder => writeln!(f, "ladder"),
                Source::Daily(date) => writeln!(f, "daily {date}"),
                Source::Link => writeln!(f, "link"),
            }?;
        }
        writeln!(f, "solved {} {}", record.puzzles_solved, record.daily_solved)?;
        writeln!(f, "settled {}", record.settled)?;
        for &(who, Tally { counts: [wins, draws, losses], streak }) in &record.tallies {
            let (last, run) = (streak.0.keyword(), streak.1);
            writeln!(f, "tally {} {wins} {draws} {losses} {last} {run}", pairing(who))?;
        }
        for &Entry { serial, tab, pairing: who, finish } in &record.recent {
            writeln!(f, "result {serial} {tab} {} {}", pairing(who), finish.keyword())?;
        }
        writeln!(f, "end")
    }
}

/// The words of one line, read from the left.
struct Fields<'a>(Split<'a, char>);

impl<'a> Fields<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn number(&mut self) -> Option<u32> {
        self.word()?.parse().ok()
    }

    fn keyword<T: Keyword>(&mut self) -> Option<T> {
        T::from_keyword(self.word()?)
    }

    fn game(&mut self) -> Option<Game> {
        let variant: Variant = self.keyword()?;
        match self.word()? {
            "-" => Some(Game::new(variant)),
            moves => replay(variant, moves).ok(),
        }
    }

    fn session(&mut self) -> Option<Session> {
        let mut session = Session::from_game(self.game()?, self.keyword()?, self.keyword()?);
        let shown = self.number()? as usize;
        session.jump(shown);
        session.counts = self.keyword()?;
        (session.shown() == shown).then_some(session)
    }

    fn puzzle(&mut self) -> Option<(Source, Puzzle)> {
        let puzzle = claim(self.game()?, self.word()?)?;
        let source = match self.word()? {
            "ladder" => Source::Ladder,
            "daily" => Source::Daily(self.number()?),
            "link" => Source::Link,
            _ => return None,
        };
        Some((source, puzzle))
    }

    fn pairing(&mut self) -> Option<Pairing> {
        Some((self.keyword()?, self.keyword()?))
    }

    fn tally(&mut self) -> Option<Tally> {
        let counts = [self.number()?, self.number()?, self.number()?];
        Some(Tally { counts, streak: (self.keyword()?, self.number()?) })
    }

    fn entry(&mut self) -> Option<Entry> {
        let (serial, tab) = (self.number()?, self.number()?);
        Some(Entry { serial, tab, pairing: self.pairing()?, finish: self.keyword()? })
    }
}
