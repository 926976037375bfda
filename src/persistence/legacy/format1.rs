//! Reads save format 1, in which every tab rewrote one text. It is never written.
//!
//! The text is under the key `noughts-and-crosses`, or under `….2` or `….3` if that could not be
//! read. It is imported at the start of a visit, if it is new or has changed. One that is damaged
//! or too long is reported once, and left alone. `tests/fixtures/save-v1.txt` uses every kind of
//! line.
//!
//! | line | meaning |
//! | --- | --- |
//! | `noughts-and-crosses 1` | the version; always first |
//! | `game BOARD MOVES VS YOU SHOWN COUNTS` | the game. `COUNTS` is `on` until its result is scored |
//! | `kept …` | an unfinished game that was put aside, in the same form; the latest first |
//! | `values on` or `values off` | whether values are shown |
//! | `puzzle BOARD MOVES N SOURCE` | the unsolved puzzle on screen. `SOURCE` is `ladder`, `link` or `daily YYYYMMDD` |
//! | `solved COUNT YYYYMMDD` | ladder puzzles solved, and the last daily one (or 0) |
//! | `settled SERIAL` | the tallies hold every result up to this serial |
//! | `tally BOARD VS WINS DRAWS LOSSES FINISH RUN` | a score, and its streak of `RUN` games that ended in `win`, `draw` or `loss` |
//! | `result SERIAL TAB BOARD VS FINISH` | a later result, from the tab with that random number |
//! | `end` | always last, so that a save cut short is seen to be damaged |

use std::str::Split;

use crate::formats::fields::Reader;
use crate::formats::link::win_in;
use crate::formats::record::read_tally;
use crate::formats::word;
use crate::games::Mark;
use crate::protocol::{Day, Msg, Puzzle};
use crate::records::{Flag, ImportedScore, Opponent, Pairing, PuzzleRecord, Scoring, Setup};
use crate::records::{Source, Tally, Totals, Turns, hash};
use crate::store::game::OpenGame;
use crate::store::puzzle::PuzzleRun;
use crate::store::{MoveList, say};

/// The storage keys, in the order that its release tried them. It passed over any it could not
/// read.
pub const KEYS: [&str; 3] =
    ["noughts-and-crosses", "noughts-and-crosses.2", "noughts-and-crosses.3"];
/// Ten times the longest save that its release could write.
const LONGEST: usize = 40_000;

#[derive(Default)]
pub struct Save {
    /// The oldest first, and last the one on the board. Their ids come from their content.
    pub games: Vec<OpenGame>,
    pub values: bool,
    /// The unsolved puzzle on the board.
    pub puzzle: Option<PuzzleRun>,
    /// They have no origin yet.
    pub totals: Totals,
    pub daily_solved: Option<Day>,
}

pub fn parse(text: &str) -> Result<Save, Msg> {
    let mut lines = text.split('\n');
    let version = lines.next().and_then(|header| header.strip_prefix("noughts-and-crosses "));
    match version.and_then(|number| number.parse::<u32>().ok()) {
        Some(1) if text.len() <= LONGEST => parse_body(lines).ok_or_else(say::old_save_damaged),
        Some(2..) => Err(say::old_save_newer()),
        _ => Err(say::old_save_damaged()),
    }
}

fn parse_body(mut lines: Split<char>) -> Option<Save> {
    let (mut save, mut settled) = (Save::default(), 0);
    loop {
        let line = &mut Reader::new(lines.next()?);
        match line.word()? {
            "game" => save.games.push(read_game(line)?),
            "kept" => save.games.insert(0, read_game(line)?),
            "values" => save.values = line.switch()?,
            "puzzle" => save.puzzle = Some(read_puzzle(line)?),
            "solved" => {
                save.totals.puzzles_solved = line.parse()?;
                save.daily_solved = day(line.parse()?);
            }
            "settled" => settled = line.parse()?,
            "tally" => {
                let (pairing, tally) = read_tally(line)?;
                add(&mut save.totals, pairing, tally);
            }
            "result" => {
                let (serial, _tab): (u32, u32) = (line.parse()?, line.parse()?);
                let (pairing, finish) = ((line.parse()?, line.parse()?), line.parse()?);
                add(&mut save.totals, pairing, Tally::run_of(finish, u32::from(serial > settled)));
            }
            "end" => break,
            _ => return None,
        }
        if !line.is_done() {
            return None;
        }
    }
    tell_apart(&mut save.games);
    lines.all(str::is_empty).then_some(save)
}

/// The id comes from the setup, so that a game keeps it if a later save has more of its moves.
fn read_game(line: &mut Reader) -> Option<OpenGame> {
    let (game, opponent, side) = (line.game()?, line.parse()?, word::parse_side(line.word()?)?);
    let (shown, counts) = (line.parse()?, line.switch()?);
    let you = if opponent == Opponent::Friend { Mark::X } else { side };
    let setup = Setup { kind: game.kind(), opponent, you, turns: Turns::Off };
    let scoring = match counts {
        _ if game.position().is_over() => Scoring::InTotals,
        true => Scoring::CountsAlways,
        false => Scoring::Linked,
    };
    let name = format!("{}{opponent}{}", game.kind(), word::side(you));
    let play = OpenGame::new(hash(name.as_bytes()), setup);
    (shown <= game.len()).then(|| OpenGame { moves: MoveList::new(game, shown), scoring, ..play })
}

/// Gives different ids to games of which one starts with the moves of the other. They would
/// otherwise be taken for two versions of one game.
fn tell_apart(games: &mut [OpenGame]) {
    for index in 0..games.len() {
        let (earlier, [play, ..]) = games.split_at_mut(index) else { return };
        let is_alike = |old: &OpenGame, new: &OpenGame| {
            let (a, b) = (&old.moves.game, &new.moves.game);
            old.id == new.id && (a.continues(b) || b.continues(a))
        };
        while earlier.iter().any(|old| is_alike(old, play)) {
            play.id = play.id.wrapping_add(1);
        }
    }
}

fn read_puzzle(line: &mut Reader) -> Option<PuzzleRun> {
    let start = line.game()?;
    let puzzle = Puzzle { aim: win_in(start.kind(), line.word()?)?, start, theme: None };
    let source = line.parse()?;
    let id = if source == Source::Daily {
        day(line.parse()?)?.0
    } else {
        PuzzleRecord::id_of_link(&puzzle)
    };
    Some(PuzzleRun::unchecked(id, source, puzzle))
}

/// The date that is written as the number YYYYMMDD.
fn day(number: u32) -> Option<Day> {
    Day::from_civil(number / 10_000, number / 100 % 100, number % 100)
}

fn add(totals: &mut Totals, pairing: Pairing, tally: Tally) {
    match totals.scores.iter_mut().find(|score| score.pairing == pairing) {
        Some(score) => score.tally.extend(tally),
        None => totals.scores.push(ImportedScore { pairing, tally, resets: Flag::default() }),
    }
}
