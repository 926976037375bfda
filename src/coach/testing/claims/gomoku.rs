//! The claims that are in the words of five in a row. Shapes are found here by writing each line
//! out as text, which is not how the coach finds them.

use super::Claim;
use crate::coach::testing::oracle::{Oracle, threats};
use crate::coach::threat_name;
use crate::games::{Game, Kind, Mark, Square, Threat};
use crate::protocol::Arg;

const OPEN_THREES: [&str; 4] = [".XXX..", "..XXX.", ".XX.X.", ".X.XX."];

/// The four lines through a square, as seen by `mark` once it has played there: `X` for its own
/// marks, `.` for a free square, and `#` for any other. The square is the sixth of eleven.
fn lines_through(game: &Game, square: Square, mark: Mark) -> [String; 4] {
    let (position, (row, column)) = (game.position(), Kind::Gomoku.locate(square));
    [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, right)| {
        let letter = |step: isize| {
            let place = [row as isize + step * down, column as isize + step * right];
            if !place.iter().all(|it| (0..15).contains(it)) {
                return '#';
            }
            match position.mark_at(Kind::Gomoku.square_at(place[0] as usize, place[1] as usize)) {
                _ if step == 0 => 'X',
                None => '.',
                Some(owner) => {
                    if owner == mark {
                        'X'
                    } else {
                        '#'
                    }
                }
            }
        };
        (-5..=5).map(letter).collect()
    })
}

fn has_open_three(line: &str) -> bool {
    OPEN_THREES.iter().any(|three| line.contains(three))
}

/// The strongest threat that `mark` would make on a free square.
pub fn threat_made(game: &Game, square: Square, mark: Mark) -> Option<Threat> {
    let lines = lines_through(game, square, mark);
    let ways_to_five = |line: &String| {
        let fills =
            |&at: &usize| format!("{}X{}", &line[1..at], &line[at + 1..10]).contains("XXXXX");
        (1..10).filter(|&at| &line[at..=at] == ".").filter(fills).count()
    };
    let threes = lines.iter().filter(|it| ways_to_five(it) == 0 && has_open_three(it)).count();
    Some(match (lines.iter().map(ways_to_five).sum(), threes) {
        _ if lines.iter().any(|line| line.contains(".XXXX.")) => Threat::OpenFour,
        (2.., _) => Threat::DoubleFour,
        (1, 1..) => Threat::FourAndThree,
        (1, 0) => Threat::Four,
        (0, 2..) => Threat::DoubleThree,
        (0, 1) => Threat::OpenThree,
        _ => return None,
    })
}

fn has_any_open_three(game: &Game, mark: Mark) -> bool {
    let mut own = game.moves().iter().filter(|&&it| game.position().mark_at(it) == Some(mark));
    own.any(|&square| lines_through(game, square, mark).iter().any(|line| has_open_three(line)))
}

/// Whether `mark` would have three or more in five open squares, by playing on this one.
pub(super) fn is_on_a_line_of(game: &Game, square: Square, mark: Mark) -> bool {
    let is_promising = |five: &str| !five.contains('#') && five.matches('X').count() >= 3;
    let lines = lines_through(game, square, mark);
    lines.iter().any(|line| (1..=5).any(|start| is_promising(&line[start..start + 5])))
}

/// Whether the legal move `square` makes five, or a four from which fours alone win within `moves`
/// more.
pub fn wins_by_fours(game: &Game, square: Square, moves: usize) -> bool {
    let (me, after) = (game.turn(), game.after(square));
    if after.position().is_over() || moves == 0 {
        return after.position().is_won_by(me);
    }
    let Some(block) = threats(&after, me).pop_first() else { return false };
    threats(&after, me.other()).is_empty() && has_chain(&after.after(block), moves)
}

/// Whether the side to move wins by fours alone, within so many moves.
pub(super) fn has_chain(game: &Game, moves: usize) -> bool {
    let (me, position) = (game.turn(), game.position());
    let is_four = |&it: &Square| {
        threat_made(game, it, me)
            .is_some_and(|it| !matches!(it, Threat::DoubleThree | Threat::OpenThree))
    };
    let fours = || position.legal_moves().into_iter().filter(is_four);
    moves > 0
        && (!threats(game, me).is_empty()
            || moves > 1 && fours().any(|it| wins_by_fours(game, it, moves - 1)))
}

pub(super) fn is_true(name: &str, claim: &Claim, _: &mut Oracle) -> Option<bool> {
    /// Longer chains than this are beyond the reach of the plain search.
    const REACH: usize = 4;
    let &Claim { ref before, after, me, other, .. } = claim;
    let (played, shown) = (claim.played(), &claim.context.shown);
    let makes = |game: &Game, square: Square, mark: Mark| {
        let threat = threat_made(game, square, mark).map(|it| Arg::Name(threat_name(it)));
        claim.said.arg("threat") == threat.as_ref()
    };
    let starts_chain = |game: &Game, square| wins_by_fours(game, square, REACH).then_some(true);
    Some(match name.trim_start_matches("gomoku_") {
        "makes" if shown != before => {
            makes(&shown.truncated(shown.len() - 1), shown.last_move()?, shown.turn().other())
        }
        "idea_make" | "makes" => makes(before, played, me),
        "idea_chain" | "chains" => starts_chain(before, played)?,
        "idea_three" | "stops_three" => {
            has_any_open_three(before, other) && !has_any_open_three(after, other)
        }
        "idea_prevent" | "prevents" => makes(before, played, other),
        "idea_hinder" | "hinders" => is_on_a_line_of(before, played, other),
        "missed_three" => {
            claim.is_about(me) && [before, after].iter().all(|it| has_any_open_three(it, other))
        }
        "idea_grow" => true,
        "can_make" => claim.is_about(other) && makes(after, claim.square(), other),
        "can_chain" => claim.is_about(other) && starts_chain(after, claim.square())?,
        "chain_on" => {
            shown == &after.after(claim.square()) && threats(after, me) == [claim.square()].into()
        }
        "miss_four" => threats(after, me).is_empty(),
        "miss_chain" => !has_chain(shown, claim.moves_left()),
        _ => panic!("{name} has no rule"),
    })
}
