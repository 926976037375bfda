//! The course, read from `lessons.txt`, which describes its own format.

#[cfg(test)]
mod pupil;
pub mod say;
#[cfg(test)]
mod tests;

use crate::games::{Game, Kind, Line, Square};
use crate::protocol::{Aim, Basis, Lesson, LessonContent, Msg, Pointer, Puzzle, Scene, Step};

const LESSONS: &str = include_str!("lessons.txt");

/// A lesson's animation and steps. Both are empty if the file does not have the lesson.
pub fn lesson(lesson: Lesson) -> LessonContent {
    // The tests parse the whole file, so a release cannot contain a faulty line.
    parse(LESSONS, lesson).unwrap_or(LessonContent { idea: Vec::new(), steps: Vec::new() })
}

/// The number of a line that could not be read, counted from 1.
#[derive(Debug, PartialEq, Eq)]
struct FaultyLine(usize);

fn parse(text: &str, wanted: Lesson) -> Result<LessonContent, FaultyLine> {
    let mut parser = Parser::default();
    let mut is_wanted = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        if word == "lesson" {
            is_wanted = rest.trim().parse::<Lesson>().map_err(|_| FaultyLine(number))? == wanted;
        } else if is_wanted && !line.is_empty() && !line.starts_with('#') {
            parser.read(word, rest.trim()).ok_or(FaultyLine(number))?;
        }
    }
    let Parser { words, mut idea, steps, .. } = parser;
    if let Some(first) = idea.first_mut() {
        first.says.extend(words);
    }
    Ok(LessonContent { idea, steps })
}

/// Collects one lesson, a line at a time.
#[derive(Default)]
struct Parser {
    kind: Kind,
    words: Option<Msg>,
    idea: Vec<Scene>,
    steps: Vec<Step>,
}

impl Parser {
    fn read(&mut self, word: &str, rest: &str) -> Option<()> {
        match word {
            "board" => self.kind = rest.parse().ok()?,
            "say" => self.words = Some(say::idea(rest)?),
            "show" => self.idea.push(self.scene(rest)?),
            "step" => self.steps.push(self.step(rest)?),
            _ => return None,
        }
        Some(())
    }

    fn scene(&self, text: &str) -> Option<Scene> {
        let mut fields = text.split('|').map(str::trim);
        let mut scene = Scene { game: self.game(fields.next()?)?, ..Scene::default() };
        for marking in fields {
            let (word, numbers) = marking.split_once(' ')?;
            match (word, &self.squares(numbers)?[..]) {
                ("line", &[from, to]) => scene.lines.push(Line(from, to)),
                (_, squares) => {
                    let pointer = word.parse::<Pointer>().ok()?;
                    scene.pointers.extend(squares.iter().map(|&square| (square, pointer)));
                }
            }
        }
        Some(scene)
    }

    fn step(&self, text: &str) -> Option<Step> {
        let fields: Vec<&str> = text.split('|').map(str::trim).collect();
        let (&[moves, aim, words], rest) = fields.split_first_chunk()?;
        let basis = match rest {
            [] => None,
            ["proved"] => Some(Basis::Proved),
            [margin] => Some(Basis::Margin(margin.strip_prefix("margin ")?.parse().ok()?)),
            _ => return None,
        };
        let start = self.game(moves)?;
        let aim = match aim.split_once(' ').unwrap_or((aim, "")) {
            ("win", moves) => Aim::WinIn(moves.parse().ok()?),
            ("chain", moves) => Aim::Chain(moves.parse().ok()?),
            ("stop", moves) => Aim::Stop(moves.parse().ok()?),
            ("save", "") => Aim::Save,
            ("best", "") => Aim::Best,
            ("hold", "") => Aim::Hold,
            ("send", board) => Aim::Send(board.parse().ok()?),
            ("capture", "") => Aim::Capture,
            _ => return None,
        };
        let goal = say::goal(words, &start, aim)?;
        Some(Step { puzzle: Puzzle { start, aim, theme: None }, goal, basis })
    }

    fn game(&self, numbers: &str) -> Option<Game> {
        Game::replay(self.kind, &self.squares(numbers)?).ok()
    }

    fn squares(&self, numbers: &str) -> Option<Vec<Square>> {
        numbers.split_whitespace().map(|word| self.kind.parse_square(word)).collect()
    }
}
