//! A game against the computer in the terminal, using only the library's public API.
//!
//! `cargo run --no-default-features --example terminal`

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::SystemTime;

use noughts_and_crosses::engine::Level;
use noughts_and_crosses::rules::{Mark, Outcome, Position, Variant};

fn main() -> io::Result<()> {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let start = Position::new(Variant::Classic.rules());
    play(start, Level::Medium, seed, io::stdin().lock(), io::stdout())
}

/// Plays the person as X, until the game or their input ends.
fn play(
    mut position: Position,
    level: Level,
    mut seed: u64,
    input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut lines = input.lines();
    while position.outcome().is_none() {
        if position.turn() == Mark::O {
            seed += 1;
            let square = level.choose(&position, seed).expect("the game is not over");
            position = position.play(square).expect("the computer's moves are legal");
            writeln!(output, "O plays {square}.")?;
            continue;
        }
        writeln!(output, "\n{}", grid(&position))?;
        position = loop {
            write!(output, "You are X. Which square? ")?;
            output.flush()?;
            let Some(line) = lines.next() else { return writeln!(output, "\nGoodbye.") };
            match after_typing(&position, &line?) {
                Ok(next) => break next,
                Err(reason) => writeln!(output, "{reason}")?,
            }
        };
    }
    let result = match position.outcome() {
        Some(Outcome::Won(Mark::X)) => "You win!",
        Some(Outcome::Won(Mark::O)) => "O wins.",
        _ => "It is a draw.",
    };
    writeln!(output, "\n{}\n{result}", grid(&position))
}

fn after_typing(position: &Position, typed: &str) -> Result<Position, Box<dyn Error>> {
    let number = typed.trim().parse().map_err(|_| "Type the number of a square.")?;
    Ok(position.play(position.rules().square(number)?)?)
}

/// The board, with each free square's number in it.
fn grid(position: &Position) -> String {
    let rules = position.rules();
    let mut grid = String::new();
    for number in 1..=rules.width() * rules.height() {
        let mark = rules.square(number).ok().and_then(|square| position.mark_at(square));
        let cell = mark.map_or(number.to_string(), |mark| mark.to_string());
        grid += &format!("{cell:>2}{}", if number % rules.width() == 0 { "\n" } else { " |" });
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    fn transcript(start: &str, typed: &str) -> String {
        let mut output = Vec::new();
        play(start.parse().unwrap(), Level::Perfect, 0, typed.as_bytes(), &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    #[test]
    fn a_bad_square_is_refused_with_its_reason_and_asked_for_again() {
        let expected = "
 X | X | 3
 O | O | 6
 7 | 8 | 9

You are X. Which square? Type the number of a square.
You are X. Which square? That number is not on the board.
You are X. Which square? Square 4 is already taken by O.
You are X. Which square? O plays 6.

 X | X | 3
 O | O | O
 7 | 8 | X

O wins.
";
        assert_eq!(transcript("XX./OO./... 3", "top\n10\n4\n 9\r\n"), expected);
    }

    #[test]
    fn a_whole_game_is_played_from_the_empty_board() {
        let game = transcript(".../.../... 3", "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
        assert!(game.ends_with("O wins.\n"), "{game}");
    }

    #[test]
    fn a_win_a_draw_and_the_end_of_the_input_are_each_announced() {
        assert!(transcript("XX./OO./... 3", "3").ends_with("You win!\n"));
        assert!(transcript("XOX/XOO/OX. 3", "9").ends_with("It is a draw.\n"));
        assert!(transcript(".../.../... 3", "").ends_with("Goodbye.\n"));
    }
}
