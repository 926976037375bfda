//! The claims of hints, which also praise a right answer, and of all that is said of small boards.

use super::Claim;
use crate::coach::testing::oracle::{Oracle, forks, threats};
use crate::games::{Game, Kind, Line, Mark, Outcome, Square};

pub(super) fn is_true(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    if let Some(name) = name.strip_prefix("ultimate_") {
        return small_boards(name, claim, oracle);
    }
    let &Claim { ref before, after, me, other, .. } = claim;
    let (start, end, lines) = (before.position(), after.position(), &claim.context.lines);
    let is_ultimate = before.kind().spec().has_small_boards;
    let marks_on = |line: &Line, game: &Game, mark: Mark| {
        let on_line = game.moves().iter().filter(|&&it| line.holds(game.kind(), it));
        let squares = std::collections::BTreeSet::from_iter(on_line);
        squares.into_iter().filter(|&&it| game.position().mark_at(it) == Some(mark)).count()
    };
    let has_two_on_each_line = |mark| {
        let is_pair =
            |it: &Line| it.holds(after.kind(), claim.played()) && marks_on(it, after, mark) == 2;
        !lines.is_empty() && lines.iter().all(is_pair)
    };
    Some(match name.trim_start_matches("hint_") {
        "no_move" => end.is_over(),
        "play" => claim.square() == claim.played(),
        "idea_win" | "wins" => end.is_won_by(me),
        "idea_lost" | "try" => oracle.wins(before, other)?,
        "idea_always_lost" => {
            let mut turns = (0..=before.len()).rev().step_by(2);
            turns
                .try_fold(true, |all, it| Some(all && oracle.wins(&before.truncated(it), other)?))?
        }
        "no_safe_square" => {
            oracle.all_moves(before, |_, it| Some(it.position().is_won_by(other)))?
        }
        "blocks" if is_ultimate && !lines.is_empty() => has_two_on_each_line(other),
        "idea_block" | "blocks" => threats(before, other).contains(&claim.played()),
        "idea_fork" | "forks" => {
            let made = threats(after, me);
            made.len() > 1 && claim.names_only(&made) && oracle.wins_in(after, me, 1)?
        }
        "idea_corner" | "corners" => oracle.wins_in(after, me, 0)?,
        "idea_stop_fork" | "stops_fork" => {
            claim.names_only(&forks(before, other)) && forks(after, other).is_empty()
        }
        "takes_fork" => {
            forks(before, other).contains(&claim.played()) && forks(after, other).is_empty()
        }
        "idea_only" | "only" => {
            oracle.result(after, me)? == 0
                && oracle.all_moves(before, |oracle, it| {
                    Some(it == *after || oracle.wins(&it, other)?)
                })?
        }
        "idea_force" | "forces" => {
            let made = threats(after, me);
            let can_block = made.iter().all(|&it| end.play(it).is_ok());
            made.len() == 1
                && claim.names_only(&made)
                && can_block
                && threats(after, other).is_empty()
        }
        "idea_trap" | "traps" => {
            let made = threats(after, me);
            claim.names_only(&made)
                && made.iter().all(|&it| end.fading() == Some(it))
                && oracle.wins_in(after, me, 1)?
        }
        "idea_no_block" | "no_block" => {
            let oldest = end.fading()?;
            threats(before, other).is_empty()
                && lines[0].holds(Kind::Vanishing, oldest)
                && marks_on(&lines[0], before, other) == 2
        }
        "builds" if is_ultimate => has_two_on_each_line(me),
        "builds" => {
            !lines.is_empty() && lines.iter().all(|it| it.holds(after.kind(), claim.played()))
        }
        "idea_build" | "then_win" => oracle.wins(after, me)?,
        "then_win_in" => oracle.wins_in(after, me, claim.number("count"))?,
        "idea_avoid" | "avoids" => {
            let mut fatal = threats(before, me);
            fatal.remove(&claim.played());
            claim.names_only(&fatal)
        }
        "idea_hold" | "idea_misere" => oracle.result(after, me)? == 0,
        "then_draw" => oracle.result(after, me)? >= 0,
        "idea_over" | "over" if is_ultimate => oracle.result(before, me)? == 0,
        "idea_over" | "over" => !start.is_over() && always_ends_drawn(before),
        "chances" => (1..100).contains(&claim.number("number")),
        _ => panic!("{name} has no rule"),
    })
}

fn always_ends_drawn(game: &Game) -> bool {
    let position = game.position();
    let rest = || position.legal_moves().into_iter().all(|it| always_ends_drawn(&game.after(it)));
    position.outcome().map_or_else(rest, |outcome| outcome == Outcome::Draw)
}

/// The small board that the legal move `square` wins, if it wins one.
pub(super) fn board_won_by(game: &Game, square: Square) -> Option<usize> {
    let boards = game.position().after(square).small_boards();
    let board = game.kind().small_board_of(square)?;
    (boards[board - 1] == Some(Outcome::Won(game.turn()))).then_some(board)
}

/// The small boards that the side to move can win at once.
pub(super) fn boards_to_win(game: &Game) -> Vec<usize> {
    game.position().legal_moves().into_iter().filter_map(|it| board_won_by(game, it)).collect()
}

/// Whether `mark` holds two squares of each line that is drawn, once `square` is played.
fn fills_lines(claim: &Claim, game: &Game, square: Square, mark: Mark) -> bool {
    let (kind, position) = (game.kind(), game.position().after(square));
    let squares = || (11..=99).filter_map(|number| kind.square(number));
    let is_pair = |line: &Line| {
        let held =
            squares().filter(|&it| line.holds(kind, it) && position.mark_at(it) == Some(mark));
        line.holds(kind, square) && held.count() == 2
    };
    !claim.context.lines.is_empty() && claim.context.lines.iter().all(is_pair)
}

/// Whether the square that is named blocks two of `mark`'s in each line that is drawn.
pub(super) fn blocks_a_pair(claim: &Claim, mark: Mark) -> bool {
    fills_lines(claim, claim.after, claim.square(), mark)
}

fn small_boards(name: &str, claim: &Claim, oracle: &mut Oracle) -> Option<bool> {
    let &Claim { ref before, after, me, other, .. } = claim;
    let (kind, played, shown) = (before.kind(), claim.played(), &claim.context.shown);
    let (here, sent) = (kind.small_board_of(played), after.position().forced_board());
    let board = claim.said.arg("board").map(|_| claim.number("board"));
    let marks_in = |board: usize| {
        after.moves().iter().filter(|&&it| kind.small_board_of(it) == Some(board)).count()
    };
    let is_open = |board: usize| after.position().small_boards()[board - 1].is_none();
    let fatal = threats(before, other);
    Some(match name {
        "idea_capture" | "captures" => board == board_won_by(before, played),
        "idea_block" => board == here && fills_lines(claim, before, played, other),
        "idea_pair" => board == here && fills_lines(claim, before, played, me),
        "idea_risk" => {
            let mut nearby = before.position().legal_moves();
            nearby.retain(|&it| kind.small_board_of(it) == board);
            let gives = |it| boards_to_win(&before.after(it)).contains(&claim.number("number"));
            board == here && nearby.into_iter().any(gives)
        }
        "idea_stay" => board == here && sent == board,
        "idea_empty" => board == here && sent.map(marks_in) == Some(0),
        "idea_marks" => board == here && sent.map(marks_in) == Some(claim.number("count")),
        "idea_free" => board == here && sent.is_none(),
        "idea_send" => sent.is_some(),
        "idea_danger" | "escapes" => {
            claim.names_only(&fatal) && !oracle.wins_within(after, other, 1)?
        }
        "sends" | "frees" => sent == board,
        "sends_safely" => sent == board && boards_to_win(after).is_empty(),
        "miss_capture" => board_won_by(before, played).is_none(),

        "can_capture" => claim.is_about(other) && board_won_by(after, claim.square()).is_some(),
        "can_pair" => claim.is_about(other) && fills_lines(claim, after, claim.square(), other),
        "can_choose" => claim.is_about(other) && sent.is_none(),
        // These two are guesses, and say so. A note's animation must bear them out.
        "soon_capture" => claim.is_about(other) && board.is_some_and(is_open),
        "soon_choose" => claim.is_about(other) && sent.is_some(),
        "takes" => {
            let earlier = shown.truncated(shown.len() - 1);
            claim.is_about(earlier.turn()) && board == board_won_by(&earlier, shown.last_move()?)
        }
        _ => panic!("ultimate_{name} has no rule"),
    })
}
