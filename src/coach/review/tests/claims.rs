//! Holds every part of a note against the reference solver.

use crate::coach::say;
use crate::coach::testing::*;
use crate::games::Game;
use crate::protocol::{Aim, Msg, Note, NoteKind, Pointer};
use crate::rules::{Mark, Outcome, Position, Square};
use crate::testing::Reference;

/// What the reference solver and the rules say of one move.
#[derive(Clone, Copy)]
pub struct Facts {
    pub mark: Mark,
    /// The mover's result with best play, as -1, 0 or 1, before the move and after it.
    pub had: i32,
    pub kept: i32,
    pub missed_win: bool,
    pub missed_block: bool,
    pub made_line: bool,
    pub allowed_fork: bool,
}

impl Facts {
    pub fn of(before: &Position, square: Square, reference: &mut Reference) -> Self {
        let (mark, after, misere) =
            (before.turn(), before.after(square), before.rules().is_misere());
        let (own, threats) = (finishers(before, mark), finishers(before, mark.other()));
        let forks = fork_squares(&after, mark.other());
        Self {
            mark,
            had: reference.value(before).signum(),
            kept: reference.score(before, square).signum(),
            missed_win: !misere && !own.is_empty() && !own.contains(square),
            missed_block: !misere && !threats.is_empty() && !(own | threats).contains(square),
            made_line: misere && own.contains(square) && own != before.free(),
            allowed_fork: !after.is_over() && forks.iter().any(|s| reference.score(&after, s) > 0),
        }
    }

    pub fn is_careless(self) -> bool {
        self.missed_win || self.missed_block || self.made_line
    }

    pub fn is_fault(self) -> bool {
        self.is_careless() || self.kept < self.had
    }
}

/// Checks a note on the last move of `game`.
pub fn assert_note_is_true(
    note: &Note,
    game: &Game,
    you: Option<Mark>,
    reference: &mut Reference,
    checker: &mut Checker,
) {
    let (start, square) = (game.truncated(note.index), game.last_move().unwrap());
    let facts = Facts::of(&at(&start), square, reference);
    let is_praise = note.kind == NoteKind::Praise;
    assert_eq!((&note.scene.game, is_praise), (game, !facts.is_fault()), "{note:?}");
    checker.note(note, you);
    let first = if is_praise { Pointer::Better } else { Pointer::Mistake };
    assert_eq!(note.scene.pointers[0], (square, first));
    assert_eq!(note.lesson.is_none(), is_praise);

    assert_eq!(note.retry.is_some(), facts.is_fault(), "{note:?}");
    if let Some(retry) = &note.retry {
        assert_eq!(retry.start, start);
        let would_fail_again = match retry.aim {
            Aim::WinIn(1) => facts.missed_win,
            Aim::Save => facts.kept < 0,
            Aim::Best => facts.kept < facts.had || facts.had < 0 && facts.is_careless(),
            _ => false,
        };
        assert!(would_fail_again, "{note:?}");
    }

    for pair in note.animation.windows(2) {
        if pair[1].game == start {
            assert_eq!(pair[1].says, [say::review_instead(note.scene.pointers[1].0)]);
        } else {
            let (from, to) = (&pair[0].game, &pair[1].game);
            assert_eq!(&to.truncated(to.len() - 1), from);
            assert!(!Facts::of(&at(from), to.last_move().unwrap(), reference).is_fault(), "{to:?}");
        }
    }
    let winner = match facts {
        Facts { missed_win: true, .. } | Facts { made_line: true, had: 1, .. } => Some(facts.mark),
        Facts { made_line: true, .. } | Facts { had: 0, kept: 0, .. } => None,
        Facts { kept: -1, .. } => Some(facts.mark.other()),
        _ => Some(facts.mark),
    };
    if let Some(winner) = winner {
        let end = at(&note.animation.last().unwrap().game);
        assert_eq!(end.outcome(), Some(Outcome::Won(winner)), "{note:?}");
    }
}

/// Checks a headline against the facts of every move. `main` and `praised` are places in `facts`.
pub fn assert_summary_is_true(
    headline: &Msg,
    [main, praised]: [Option<usize>; 2],
    facts: &[Facts],
    you: Option<Mark>,
) {
    let own = |facts: &&Facts| you.is_none_or(|you| you == facts.mark);
    let faultless = !facts.iter().filter(own).any(|facts| facts.is_fault());
    let always_x =
        facts.iter().all(|facts| facts.had == if facts.mark == Mark::X { 1 } else { -1 });
    let winner = facts.last().and_then(|last| match last.kept {
        0 => None,
        kept => Some(if kept > 0 { last.mark } else { last.mark.other() }),
    });
    let name = key(headline).trim_start_matches("review_").trim_end_matches("_you");
    let is_true = match (name, main.map(|index| facts[index])) {
        ("faultless", None) => faultless,
        ("praise_fork" | "praise_win", Some(_)) => main == praised && you == winner,
        ("praise_save" | "praise_block", Some(_)) => {
            faultless && main == praised && winner.is_none()
        }
        ("always", _) => always_x && !facts.iter().any(|it| it.mark == Mark::O && it.is_fault()),
        (_, Some(main)) if !own(&&main) || !is_about(headline, main.mark, you) => false,
        ("won", Some(main)) => main.missed_win && Some(main.mark) == winner,
        ("took_chance", Some(main)) => main.is_fault() && Some(main.mark) == winner,
        (_, Some(main)) if Some(main.mark) == winner => false,
        ("always_block", Some(main)) => always_x && main.missed_block,
        ("missed_win", Some(main)) => main.missed_win,
        ("missed_block", Some(main)) => main.missed_block,
        ("made_line", Some(main)) => main.made_line,
        ("allowed_fork", Some(main)) => main.had >= 0 && main.allowed_fork,
        ("allowed_win", Some(main)) => main.had >= 0 && main.kept < 0,
        ("slipped", Some(main)) => main.had > 0 && main.kept == 0,
        _ => false,
    };
    assert!(is_true, "{headline:?} of move {main:?}, told to {you:?}");
    if let Some(best) = praised.map(|index| facts[index]) {
        assert!(own(&&best) && !facts.iter().any(|f| f.mark == best.mark && f.is_careless()));
    }
}
