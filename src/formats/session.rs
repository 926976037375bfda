//! What a tab has on its board, as one line.

use super::fields::{Reader, game_fields, moves_field, tag};
use super::game_record::{self, read_day};
use super::record::{read_goal, write_goal};
use super::study_record::{read_arrangement, write_arrangement};
use super::word;
use crate::games::Game;
use crate::protocol::{Puzzle, PuzzleSpec};
use crate::records::{FIRST_PLAYER, PlayerId, hash};
use crate::store::game::OpenGame;
use crate::store::lesson::LessonRun;
use crate::store::puzzle::{Content, PuzzleRun};
use crate::store::study::{Editor, Study};
use crate::store::{Attempt, MoveList, SavedActivity, Session};

/// The first word tells `static/boot/first-board.js` whether the plain HTML board is the one to
/// come.
pub fn write(player: PlayerId, session: &Session) -> String {
    let Session { game, activity, day } = session;
    format!(
        "{}{} {} {}{} {} {} {}",
        if session.is_first_screen() { "first" } else { "later" },
        tag("player", (player != FIRST_PLAYER).then_some(player)),
        game.id,
        game_record::write(&game.record(0, *day)),
        tag("sent", game.is_sent.then_some("on")),
        word::switch(game.waits_to_reply),
        game.values.map_or("-", word::switch),
        write_activity(activity),
    )
}

pub fn parse(text: &str) -> Option<(PlayerId, Session)> {
    let line = &mut Reader::new(text);
    line.word()?;
    let player = line.tag("player").map_or(Ok(FIRST_PLAYER), str::parse).ok()?;
    let id = line.parse()?;
    let record = game_record::read(line, id, 0)?;
    let mut game = OpenGame::from_record(&record)?;
    game.is_sent = line.tag("sent").is_some();
    game.waits_to_reply = line.switch()?;
    game.values = word::parse_switch(line.word()?);
    Some((player, Session { game, activity: read_activity(line)?, day: record.day }))
}

fn write_activity(activity: &SavedActivity) -> String {
    match activity {
        SavedActivity::Study(study) => format!("study {}", write_study(study)),
        SavedActivity::Editor(editor) => {
            format!("edit {}", write_arrangement(editor.arrangement()))
        }
        SavedActivity::Puzzle(PuzzleRun { id, source, content: Content::Ready(attempt) }) => {
            format!("puzzle {id} {source} {}", write_attempt(attempt))
        }
        SavedActivity::Puzzle(PuzzleRun {
            content: Content::Making(PuzzleSpec::Daily(day)),
            ..
        }) => {
            format!("daily {}", day.0)
        }
        SavedActivity::Lesson(LessonRun { lesson, step, slips, attempt, .. }) => {
            let attempt = attempt.as_ref().map(|attempt| format!(" {}", write_attempt(attempt)));
            format!("lesson {lesson} {step} {slips}{}", attempt.unwrap_or_default())
        }
        SavedActivity::Game | SavedActivity::Puzzle(_) => "play".into(),
    }
}

fn read_activity(line: &mut Reader) -> Option<SavedActivity> {
    Some(match line.word()? {
        "study" => SavedActivity::Study(read_study(line)?),
        "edit" => SavedActivity::Editor(Editor::new(read_arrangement(line)?)),
        "puzzle" => SavedActivity::Puzzle(PuzzleRun {
            id: line.parse()?,
            source: line.parse()?,
            content: Content::Ready(read_attempt(line)?),
        }),
        "daily" => SavedActivity::Puzzle(PuzzleRun::daily(read_day(line)?)),
        "lesson" => SavedActivity::Lesson(LessonRun {
            lesson: line.parse()?,
            step: line.parse()?,
            slips: line.parse()?,
            attempt: read_attempt(line),
            backdrop: None,
        }),
        _ => SavedActivity::Game,
    })
}

fn write_study(study: &Study) -> String {
    let Study { moves, shows_values, id, .. } = study;
    let lines: Vec<String> = study.lines().iter().map(|line| moves_field(line.moves())).collect();
    let lines = tag("lines", (lines.len() > 1).then(|| lines.join(";")));
    format!(
        "{} {} {}{lines} of={id}",
        game_fields(&moves.game),
        moves.shown,
        word::switch(*shows_values)
    )
}

/// A study that is written with no id gets one from its moves.
pub fn read_study(line: &mut Reader) -> Option<Study> {
    let (game, shown, shows_values) = (line.game()?, line.parse()?, line.switch()?);
    let read = |field: &str| {
        let moves = Reader::new(field).moves(game.kind())?;
        Some(Game::replay(game.kind(), &moves).ok()?.with_set_up(game.set_up()))
    };
    let lines =
        line.tag("lines").map_or(Some(Vec::new()), |it| it.split(';').map(read).collect())?;
    let mut study = Study::with_lines(0, lines, MoveList::new(game, shown), shows_values);
    let text: String = study.lines().iter().map(game_fields).collect();
    study.id = line.tag("of").map_or(Ok(hash(text.as_bytes())), str::parse).ok()?;
    Some(study)
}

fn write_attempt(Attempt { puzzle, game, stage, .. }: &Attempt) -> String {
    let goal = write_goal(puzzle.aim, puzzle.theme);
    format!("{} {} {goal} {stage}", game_fields(game), puzzle.start.len())
}

fn read_attempt(line: &mut Reader) -> Option<Attempt> {
    let game = line.game()?;
    let start = game.truncated(line.parse()?);
    let (aim, theme) = read_goal(line)?;
    Some(Attempt::at(game, Puzzle { start, aim, theme }, line.parse()?))
}
