//! What a tab has on its board, as one line.

use super::fields::{Reader, Writer};
use super::record::{read_day, read_game, read_goal, write_game, write_goal};
use crate::games::Keyword;
use crate::protocol::{Day, Order, Puzzle};
use crate::store::records::Source;
use crate::store::{
    Activity, Attempt, Desk, Learning, Line, Play, Puzzling, Slot, Stage, State, Study,
};

/// The first word is for `static/opening.js`: whether the plain HTML board is the one to come.
pub fn write(state: &State) -> String {
    let Desk { play, activity } = &state.desk;
    let mut line = Writer(String::new());
    line.word(if state.is_first_screen() { "first" } else { "later" }).number(play.id);
    write_game(&mut line, &play.record(0, Day(0)));
    line.keyword(play.is_held).word(play.values.map_or("-", bool::keyword));
    match activity {
        Activity::Study(Study { line: moves, shows_values, .. }) => {
            line.word("study").game(&moves.game).number(moves.shown as u32).keyword(*shows_values);
        }
        Activity::Puzzle(Puzzling { id, source, slot: Slot::Ready(attempt) }) => {
            write_attempt(line.word("puzzle").number(*id).keyword(*source), attempt);
        }
        Activity::Puzzle(Puzzling { slot: Slot::Making(Order::Daily(day)), .. }) => {
            line.word("daily").number(day.0);
        }
        Activity::Lesson(Learning { lesson, step, slips, attempt, .. }) => {
            line.word("lesson").keyword(*lesson).number(*step as u32).number(*slips);
            attempt.iter().for_each(|attempt| write_attempt(&mut line, attempt));
        }
        Activity::Play | Activity::Puzzle(_) => drop(line.word("play")),
    }
    line.0
}

pub fn parse(text: &str) -> Option<Desk> {
    let line = &mut Reader::new(text);
    let id = line.word().and_then(|_| line.number())?;
    let mut play = Play::from_record(&read_game(line, id, 0)?)?;
    (play.is_held, play.values) = (line.keyword()?, bool::from_keyword(line.word()?));
    let activity = match line.word()? {
        "study" => {
            let moves = Line::new(line.game()?, line.number()? as usize);
            Activity::Study(Study { line: moves, shows_values: line.keyword()?, seeks_note: false })
        }
        "puzzle" => {
            let (id, source) = (line.number()?, line.keyword()?);
            Activity::Puzzle(Puzzling { id, source, slot: Slot::Ready(read_attempt(line)?) })
        }
        "daily" => {
            let day = read_day(line)?;
            let slot = Slot::Making(Order::Daily(day));
            Activity::Puzzle(Puzzling { id: day.0, source: Source::Daily, slot })
        }
        "lesson" => {
            let (lesson, step, slips) = (line.keyword()?, line.number()? as usize, line.number()?);
            Activity::Lesson(Learning {
                step,
                slips,
                attempt: read_attempt(line),
                ..Learning::new(lesson)
            })
        }
        _ => Activity::Play,
    };
    Some(Desk { play, activity })
}

fn write_attempt(line: &mut Writer, Attempt { puzzle, game, stage }: &Attempt) {
    line.game(game).number(puzzle.start.len() as u32);
    write_goal(line, puzzle.aim, puzzle.theme);
    // An answer that was on show is asked for again, as its film is not stored.
    line.keyword(if *stage == Stage::Shown { Stage::Asking } else { *stage });
}

fn read_attempt(line: &mut Reader) -> Option<Attempt> {
    let game = line.game()?;
    let (start, (aim, theme)) = (game.truncated(line.number()? as usize), read_goal(line)?);
    let puzzle = Puzzle { start, aim, theme };
    Some(Attempt { puzzle, game, stage: line.keyword()? })
}
