//! The five-in-a-row engine for tournament programs such as Piskvork. It speaks the Gomocup
//! protocol on standard input and output, and plays freestyle on 15×15.
//!
//! `cargo run --no-default-features --profile worker --example gomocup`

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use noughts_and_crosses::engine::Level;
use noughts_and_crosses::gomoku::{Engine, Position, SIZE, Square};

const ABOUT: &str =
    concat!(r#"name="Noughts & Crosses", version=""#, env!("CARGO_PKG_VERSION"), '"');
/// The time for a move, until the manager sets one.
const DEFAULT_TURN_MS: u64 = 1000;
/// A move may take the match's remaining time divided by this.
const MOVES_TO_ALLOW_FOR: u64 = 15;
/// More positions than a computer is likely to visit in a millisecond. The engine divides its work
/// by positions, so it needs a budget as well as a deadline.
const POSITIONS_A_MS: u64 = 4000;

fn main() -> io::Result<()> {
    serve(io::stdin().lock(), io::stdout().lock())
}

/// Answers commands until `END`, or the end of the input.
fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim().to_ascii_uppercase();
        if line == "END" {
            break;
        }
        match brain.read(&line) {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(reason) => writeln!(output, "ERROR {reason}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// The answer to a line, if it has one, or the reason for refusing it.
type Answer = Result<Option<String>, String>;

#[derive(Default)]
struct Brain {
    engine: Engine,
    /// The moves so far, or `None` before `START`.
    moves: Option<Vec<Square>>,
    /// The lines of a `BOARD` command that has not reached its `DONE`.
    board: Option<Vec<String>>,
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    /// The most positions for a move. With it, a match can be repeated exactly.
    max_positions: Option<u64>,
    /// The manager's code for the rules, in which 0 is freestyle.
    rule: u64,
}

impl Brain {
    /// A refused command changes nothing.
    fn read(&mut self, line: &str) -> Answer {
        let (command, rest) = split_word(line);
        if line.is_empty() {
            return Ok(None);
        } else if let Some(lines) = self.board.take_if(|_| command == "DONE") {
            self.moves()?;
            return self.reply_to(read_board(&lines)?);
        } else if let Some(lines) = &mut self.board {
            lines.push(line.to_owned());
            return Ok(None);
        }
        match command {
            "BOARD" => {
                self.board = Some(Vec::new());
                Ok(None)
            }
            "START" if rest.parse() == Ok(SIZE) => self.set_up(Vec::new()),
            "RECTSTART" if numbers(rest) == Some([SIZE; 2]) => self.set_up(Vec::new()),
            "START" | "RECTSTART" => Err("The board must be 15 by 15.".into()),
            "RESTART" => self.set_up(Vec::new()),
            "BEGIN" if self.moves()?.is_empty() => self.reply_to(Vec::new()),
            "BEGIN" => Err("The game has already begun.".into()),
            "TURN" => self.reply_to([self.moves()?, &[read_square(rest)?]].concat()),
            "TAKEBACK" => match self.moves()?.split_last() {
                Some((&last, earlier)) if last == read_square(rest)? => self.set_up(earlier.into()),
                _ => Err("Only the last move can be taken back.".into()),
            },
            "INFO" => self.note(rest),
            "ABOUT" => Ok(Some(ABOUT.into())),
            // The protocol has its own word for this, so that a manager can probe for extensions.
            _ => Ok(Some(format!("UNKNOWN There is no command {}.", command.escape_debug()))),
        }
    }

    fn moves(&self) -> Result<&[Square], String> {
        self.moves.as_deref().ok_or_else(|| "Send START 15 first.".into())
    }

    fn set_up(&mut self, moves: Vec<Square>) -> Answer {
        self.moves = Some(moves);
        Ok(Some("OK".into()))
    }

    fn note(&mut self, info: &str) -> Answer {
        let (key, value) = split_word(info);
        // A manager sends a negative time once the match's time has run out.
        let number = value.parse::<i64>().map(|number| number.max(0).unsigned_abs());
        let number = number.map_err(|_| format!("{} must be a whole number.", key.to_lowercase()));
        match key {
            "TIMEOUT_TURN" => self.turn_ms = Some(number?),
            "TIMEOUT_MATCH" => self.match_ms = Some(number?),
            "TIME_LEFT" => self.left_ms = Some(number?),
            "MAX_NODE" => self.max_positions = Some(number?).filter(|&most| most > 0),
            "RULE" => self.rule = number?,
            _ => {}
        }
        Ok(None)
    }

    /// How long to think, keeping a tenth in hand. A match time of 0 means that there is no limit.
    fn allowance(&self) -> Duration {
        let left = self.left_ms.or(self.match_ms).filter(|_| self.match_ms != Some(0));
        let share = left.map_or(u64::MAX, |left| left / MOVES_TO_ALLOW_FOR);
        Duration::from_millis(self.turn_ms.unwrap_or(DEFAULT_TURN_MS).min(share)) / 10 * 9
    }

    fn reply_to(&mut self, mut moves: Vec<Square>) -> Answer {
        if self.rule != 0 {
            return Err(format!(
                "Only freestyle is played, which is rule 0 and not {}.",
                self.rule
            ));
        }
        let position = moves.iter().try_fold(Position::new(), |position, &it| position.play(it));
        let position = position.map_err(|illegal| illegal.to_string())?;
        let (start, allowance) = (Instant::now(), self.allowance());
        let by_time = (allowance.as_secs_f64() * 1000.0 * POSITIONS_A_MS as f64) as u64;
        let budget = by_time.min(self.max_positions.unwrap_or(u64::MAX));
        let (seed, is_late) = (self.engine.visited(), || start.elapsed() >= allowance);
        let square = self.engine.choose_until(&position, Level::Perfect, budget, seed, is_late);
        let square = square.ok_or("The game is over.")?;
        moves.push(square);
        self.moves = Some(moves);
        let index = square.number() - 1;
        Ok(Some(format!("{},{}", index % SIZE, index / SIZE)))
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Exactly `N` numbers with commas between them.
fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn read_square(text: &str) -> Result<Square, String> {
    let [x, y] = numbers(text).ok_or("A move is two numbers, such as 7,7.")?;
    square_at(x, y)
}

fn square_at(x: usize, y: usize) -> Result<Square, String> {
    let square = (x < SIZE && y < SIZE).then(|| Square::new(SIZE * y + x + 1));
    square.flatten().ok_or_else(|| format!("{x},{y} is off the board, which runs from 0 to 14."))
}

/// The marks of a `BOARD` command, as moves in turn that end with one by the other side.
fn read_board(lines: &[String]) -> Result<Vec<Square>, String> {
    let [mut own, mut other] = [Vec::new(), Vec::new()];
    for line in lines {
        match numbers(line) {
            Some([x, y, 1]) => own.push(square_at(x, y)?),
            Some([x, y, 2]) => other.push(square_at(x, y)?),
            _ => return Err("A mark is two numbers and then 1 or 2, such as 7,7,1.".into()),
        }
    }
    let sides = match other.len().checked_sub(own.len()) {
        Some(0) => [own, other],
        Some(1) => [other, own],
        _ => {
            return Err("The other side must have as many marks as the engine, or one more.".into());
        }
    };
    Ok((0..lines.len()).map(|turn| sides[turn % 2][turn / 2]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answers to some commands, which have semicolons between them.
    fn answers(commands: &str) -> Vec<String> {
        let (input, mut output) = (format!("INFO max_node 500;{commands}"), Vec::new());
        serve(input.replace(';', "\r\n").as_bytes(), &mut output).unwrap();
        String::from_utf8(output).unwrap().lines().map(String::from).collect()
    }

    const FOUR: &str = "BOARD;0,3,1;9,9,2;1,3,1;9,11,2;2,3,1;11,9,2;3,3,1;13,13,2;DONE";
    const MUST_BLOCK: &str = "BOARD;0,0,2;0,1,2;0,2,2;0,3,2;9,9,1;9,11,1;11,9,1;DONE";

    #[test]
    fn it_makes_five_with_the_column_first_and_stops_at_end() {
        let commands = format!(" start  15 ;;INFO folder C:\\x;{FOUR};END;ABOUT");
        assert_eq!(answers(&commands), ["OK", "4,3"]);
    }

    #[test]
    fn it_blocks_a_four_as_the_second_player() {
        assert_eq!(answers(&format!("START 15;{MUST_BLOCK}")), ["OK", "0,4"]);
    }

    #[test]
    fn bad_input_gets_its_reason_and_the_game_goes_on() {
        for (command, reason) in [
            ("START 20", "15 by 15"),
            ("BEGIN", "already begun"),
            ("TURN 0,4", "already taken"),
            ("TURN 15,0", "off the board"),
            ("TURN -1,é", "two numbers"),
            ("TAKEBACK 1,1", "the last move"),
            ("INFO timeout_turn soon", "whole number"),
            ("BOARD;1,1,3;DONE", "1 or 2"),
            ("BOARD;1,1,1;DONE", "as many marks"),
            ("BOARD;1,1,1;1,1,2;DONE", "already taken"),
            ("INFO rule 4;TURN 1,1", "freestyle"),
        ] {
            let said = answers(&format!("START 15;{MUST_BLOCK};{command};TAKEBACK 0,4"));
            assert!(said[2].starts_with("ERROR ") && said[2].contains(reason), "{said:?}");
            assert_eq!(said[3], "OK");
        }
        assert_eq!(answers("TURN 7,7"), ["ERROR Send START 15 first."]);
        assert_eq!(answers(&format!("START 15;{FOUR};TURN 7,7"))[2], "ERROR The game is over.");
        assert_eq!(answers("DANCE"), ["UNKNOWN There is no command DANCE."]);
    }

    #[test]
    fn it_thinks_within_both_the_turns_time_and_the_matchs() {
        let mut brain = Brain::default();
        let mut allowance_after = |info: &str| {
            brain.read(info).unwrap();
            brain.allowance().as_millis()
        };
        assert_eq!(allowance_after("INFO TIMEOUT_TURN 5000"), 4500);
        assert_eq!(allowance_after("INFO TIME_LEFT 1500"), 90);
        assert_eq!(allowance_after("INFO TIME_LEFT -3"), 0);
        assert_eq!(allowance_after("INFO TIMEOUT_MATCH 0"), 4500);
    }
}
