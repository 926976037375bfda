//! Proofs, without search, that the defender can block every line.

use super::lines::Line;
use crate::rules::{Rules, Squares};

/// Whether a defender who only blocks stops all these lines, with the attacker to move.
pub fn is_blockable(lines: &[Line], scratch: &mut Vec<Line>) -> bool {
    scratch.clear();
    scratch.extend_from_slice(lines);
    loop {
        let before = scratch.len();
        drop_paired(scratch);
        if scratch.len() == before {
            break;
        }
    }
    has_low_potential(scratch)
}

/// The pairing strategy: removes each line, or pair of neighbouring lines, that has two gaps which
/// no other line uses. If the attacker takes one of those gaps, the defender takes the other, and
/// so blocks the line without losing a turn.
fn drop_paired(lines: &mut Vec<Line>) {
    let (mut once, mut twice, mut thrice) = (Squares::NONE, Squares::NONE, Squares::NONE);
    for line in lines.iter() {
        thrice |= twice & line.gaps;
        twice |= once & line.gaps;
        once |= line.gaps;
    }
    let (mut kept, mut at) = (0, 0);
    while let Some(&line) = lines.get(at) {
        at += 1;
        if (line.gaps - twice).has_many() {
            continue;
        }
        if lines.get(at).is_some_and(|next| ((line.gaps & next.gaps) - thrice).has_many()) {
            at += 1;
            continue;
        }
        lines[kept] = line;
        kept += 1;
    }
    lines.truncate(kept);
}

/// The Erdős–Selfridge bound: a defender who moves first can block every line if their weights sum
/// to less than one. Here the attacker moves first, which doubles the weights of the lines through
/// one square, so the sum must stay below one whichever square that is.
fn has_low_potential(lines: &[Line]) -> bool {
    let potential: u32 = lines.iter().map(Line::weight).sum();
    if potential < Line::FULL / 2 {
        return true;
    }
    if potential >= Line::FULL {
        return false;
    }
    let mut gains = [0; Rules::MAX_SQUARES];
    lines.iter().all(|line| {
        line.gaps.iter().all(|square| {
            gains[square.index()] += line.weight();
            potential + gains[square.index()] < Line::FULL
        })
    })
}
