//! What a tab has on its board, as one line.

use super::fields::{Reader, game_fields, tag};
use super::game_record::{self, read_day};
use super::record::{read_goal, write_goal};
use super::word;
use crate::protocol::{Order, Puzzle};
use crate::store::records::{FIRST_PLAYER, PlayerId, Source};
use crate::store::{
    Activity, Attempt, LessonRun, MoveList, Names, Play, PuzzleRun, Session, Slot, Study,
};

/// The first word tells `static/boot.js` whether the plain HTML board is the one to come.
pub fn write(player: PlayerId, session: &Session) -> String {
    let Session { play, activity, day } = session;
    format!(
        "{}{} {} {}{} {} {} {}",
        if session.is_first_screen() { "first" } else { "later" },
        tag("player", (player != FIRST_PLAYER).then_some(player)),
        play.id,
        game_record::write(&play.record(0, *day)),
        tag("sent", play.is_sent.then_some("on")),
        word::switch(play.is_held),
        play.values.map_or("-", word::switch),
        write_activity(activity),
    )
}

pub fn parse(text: &str, old_names: &Names) -> Option<(PlayerId, Session)> {
    let line = &mut Reader::new(text);
    line.word()?;
    let player = line.tag("player").map_or(Ok(FIRST_PLAYER), str::parse).ok()?;
    let id = line.parse()?;
    let record = game_record::read(line, id, 0, old_names)?;
    let mut play = Play::from_record(&record)?;
    play.is_sent = line.tag("sent").is_some();
    play.is_held = line.switch()?;
    play.values = word::parse_switch(line.word()?);
    Some((player, Session { play, activity: read_activity(line)?, day: record.day }))
}

fn write_activity(activity: &Activity) -> String {
    match activity {
        Activity::Study(Study { moves, shows_values, .. }) => {
            let values = word::switch(*shows_values);
            format!("study {} {} {values}", game_fields(&moves.game), moves.shown)
        }
        Activity::Puzzle(PuzzleRun { id, source, slot: Slot::Ready(attempt) }) => {
            format!("puzzle {id} {source} {}", write_attempt(attempt))
        }
        Activity::Puzzle(PuzzleRun { slot: Slot::Making(Order::Daily(day)), .. }) => {
            format!("daily {}", day.0)
        }
        Activity::Lesson(LessonRun { lesson, step, slips, attempt, .. }) => {
            let attempt = attempt.as_ref().map(|attempt| format!(" {}", write_attempt(attempt)));
            format!("lesson {lesson} {step} {slips}{}", attempt.unwrap_or_default())
        }
        Activity::Play | Activity::Puzzle(_) => "play".into(),
    }
}

fn read_activity(line: &mut Reader) -> Option<Activity> {
    Some(match line.word()? {
        "study" => Activity::Study(Study {
            moves: MoveList::new(line.game()?, line.parse()?),
            shows_values: line.switch()?,
            seeks_note: false,
        }),
        "puzzle" => Activity::Puzzle(PuzzleRun {
            id: line.parse()?,
            source: line.parse()?,
            slot: Slot::Ready(read_attempt(line)?),
        }),
        "daily" => {
            let day = read_day(line)?;
            let slot = Slot::Making(Order::Daily(day));
            Activity::Puzzle(PuzzleRun { id: day.0, source: Source::Daily, slot })
        }
        "lesson" => Activity::Lesson(LessonRun {
            lesson: line.parse()?,
            step: line.parse()?,
            slips: line.parse()?,
            attempt: read_attempt(line),
            backdrop: None,
        }),
        _ => Activity::Play,
    })
}

fn write_attempt(Attempt { puzzle, game, stage }: &Attempt) -> String {
    let goal = write_goal(puzzle.aim, puzzle.theme);
    format!("{} {} {goal} {stage}", game_fields(game), puzzle.start.len())
}

fn read_attempt(line: &mut Reader) -> Option<Attempt> {
    let game = line.game()?;
    let start = game.truncated(line.parse()?);
    let (aim, theme) = read_goal(line)?;
    Some(Attempt { puzzle: Puzzle { start, aim, theme }, game, stage: line.parse()? })
}
