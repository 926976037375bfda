//! Principal-variation search. It looks only near the marks and skips unpromising moves, so even
//! its wins are estimates until the prover confirms them.

use super::board::Board;
use super::chain;
use super::features::mood;
use super::history::History;
use super::moves::{MoveStack, Moves};
use super::network::{Network, Node};
use super::pruning::{LEAST_DEPTH, LateMove, PLY, SPREAD, hopeless_margin, safe_margin};
use super::table::Table;
use super::tactics::Situation;
use crate::engine::{Budget, OutOfBudget};
use crate::gomoku::Square;
use crate::gomoku::squares::Squares;

/// A win scores this, less the number of marks on the final board, so that quicker is better.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses.
pub const DECISIVE: i32 = WIN - 1000;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

#[derive(Clone, Copy)]
struct Entry {
    score: i16,
    depth: i16,
    bound: Bound,
    best: Square,
}

impl Entry {
    /// Whether it shows on which side of `beta` a search to this depth would end.
    fn settles(&self, depth: i32, beta: i32) -> bool {
        let score = i32::from(self.score);
        let (useless, is_final) = match score >= beta {
            true => (Bound::AtMost, score > DECISIVE),
            false => (Bound::AtLeast, score < -DECISIVE),
        };
        self.bound != useless && (is_final || i32::from(self.depth) >= depth)
    }
}

/// A position whose moves have to be searched.
struct Branch<'a> {
    node: &'a Node,
    answers: Option<(Squares, u8)>,
    /// Its static score.
    guess: i32,
    /// The best move of an earlier search.
    remembered: Option<Square>,
    /// The other moves. The remembered one is often enough, so they are listed only after it.
    listed: Option<Moves>,
}

pub struct Search<'a> {
    pub network: &'a Network,
    table: Table<Entry>,
    stack: MoveStack,
    history: History,
}

impl<'a> Search<'a> {
    /// A search whose table has 2 to the power `bits` entries, of 16 bytes each.
    pub fn new(network: &'a Network, bits: u32) -> Self {
        Self {
            network,
            table: Table::new(bits),
            stack: MoveStack::default(),
            history: History::new(),
        }
    }

    /// Forgets what applied only to the last position that was searched.
    pub(super) fn restart(&mut self) {
        self.stack.clear();
        self.history = History::new();
    }

    /// The mover's score if it is between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn score(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        budget.spend()?;
        let board = &node.board;
        match board.situation() {
            Situation::Wins(_, moves) => return Ok(win_in(board, 2 * i32::from(moves) - 1)),
            Situation::Loses(_) => return Ok(-win_in(board, 2)),
            // A forced move uses no depth.
            Situation::MustBlock(square) => {
                let next = self.network.after(node, square);
                return Ok(-self.score(&next, depth, -beta, -alpha, budget)?);
            }
            Situation::Open if board.free.is_empty() => return Ok(0),
            Situation::Open => {}
        }
        // Any quicker win would have been seen above.
        if alpha >= win_in(board, 5) {
            return Ok(alpha);
        }
        let answers = board.answers();
        if let Some((Squares::NONE, moves)) = answers {
            return Ok(-win_in(board, 2 * i32::from(moves)));
        }

        let known = if depth > 0 { self.table.get(board.hash) } else { None };
        // A scout search asks only on which side of one number the score lies.
        let is_scout = beta - alpha == 1;
        if let Some(entry) = known.filter(|entry| is_scout && entry.settles(depth, beta)) {
            return Ok(entry.score.into());
        }
        let guess = self.network.score(node);
        if depth <= 0 && guess >= beta
            || is_scout && beta > -DECISIVE && guess - safe_margin(depth, answers.is_some()) >= beta
        {
            return Ok(guess);
        }
        if depth <= 0 || is_scout && alpha < DECISIVE && guess + hopeless_margin(depth) <= alpha {
            return Ok(chain::score(board, Squares::ALL, budget)?.unwrap_or(guess));
        }

        let remembered = known.map(|entry| entry.best).filter(|&it| board.free.contains(it));
        let mut branch = Branch { node, answers, guess, remembered, listed: None };
        let (score, best) = self.try_moves(&mut branch, depth, alpha, beta, budget)?;
        if let Some(moves) = branch.listed {
            self.stack.pop(moves);
        }
        let (bound, best) = match score {
            _ if score >= beta => (Bound::AtLeast, best),
            _ if score > alpha => (Bound::Exactly, best),
            // Upper bounds do not show which move is best, unless they are losses.
            _ => (Bound::AtMost, remembered.filter(|_| score > -DECISIVE).unwrap_or(best)),
        };
        self.table.put(board.hash, Entry { score: score as i16, depth: depth as i16, bound, best });
        Ok(score)
    }

    /// The best score and its move. There must be a move to try.
    #[inline(always)]
    fn try_moves(
        &mut self,
        branch: &mut Branch,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<(i32, Square), OutOfBudget> {
        let (board, full) = (&branch.node.board, depth - PLY);
        let (mut best, mut place) = ((-WIN, Square::CENTRE), 0);
        while let Some((square, gap)) = self.next_move(branch, place) {
            let late = LateMove {
                place,
                gap,
                deficit: if beta - alpha == 1 { alpha - branch.guess } else { 0 },
                makes: board.pattern(board.mover, square).threat,
                is_answer: branch.answers.is_some(),
            };
            let reduced = if place == 0 { full } else { full - late.reduction(depth) };
            // While every move loses, even an unlikely one is worth a look.
            if reduced < LEAST_DEPTH && best.0 > -DECISIVE {
                break;
            } else if reduced > 0 {
                self.table.prefetch(board.hash_after(square));
            }
            let next = self.network.after(branch.node, square);
            let score = match place {
                0 => -self.score(&next, full, -beta, -alpha, budget)?,
                _ => self.challenge(&next, [reduced, full], alpha, beta, budget)?,
            };
            if score > best.0 {
                best = (score, square);
            }
            if score <= alpha || score >= beta {
                self.history.note(board.mover, square, depth, score >= beta);
            }
            if score >= beta {
                break;
            }
            (alpha, place) = (alpha.max(score), place + 1);
        }
        Ok(best)
    }

    /// The move to try after `tried` others, and how much less appeal it has than the best has.
    #[inline(always)]
    fn next_move(&mut self, branch: &mut Branch, tried: i32) -> Option<(Square, i32)> {
        let Branch { node, answers, guess, remembered, .. } = *branch;
        if let Some(square) = remembered.filter(|_| tried == 0) {
            return Some((square, 0));
        }
        let moves = branch.listed.get_or_insert_with(|| {
            let appeal = self.network.policy(mood(answers.is_some(), guess)).appeals(node);
            let priority = |square| appeal(square) + self.history.of(node.board.mover, square);
            self.stack.push(candidates(node, answers), SPREAD, priority)
        });
        loop {
            let (square, priority) = self.stack.next(moves)?;
            if remembered != Some(square) {
                return Some((square, moves.top - priority));
            }
        }
    }

    /// Scores a move that is not expected to beat `alpha`, given the node after it. It gets the
    /// full depth and the full window only if it does.
    pub(super) fn challenge(
        &mut self,
        next: &Node,
        [reduced, full]: [i32; 2],
        alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, OutOfBudget> {
        let mut score = -self.score(next, reduced, -alpha - 1, -alpha, budget)?;
        if score > alpha && reduced < full && full > 0 {
            score = -self.score(next, full, -alpha - 1, -alpha, budget)?;
        }
        if alpha < score && score < beta {
            score = -self.score(next, full, -beta, -alpha, budget)?;
        }
        Ok(score)
    }

    /// The move that the last search of this board liked best, if it is remembered.
    pub fn best_move(&self, board: &Board) -> Option<Square> {
        match board.situation() {
            Situation::Wins(square, _)
            | Situation::Loses(square)
            | Situation::MustBlock(square) => Some(square),
            Situation::Open => self.table.get(board.hash).map(|entry| entry.best),
        }
    }
}

/// The score of a win with the last of so many more moves, counting both sides'.
pub fn win_in(board: &Board, plies: i32) -> i32 {
    WIN - i32::from(board.moves_played) - plies
}

/// The moves worth searching, given the board's [`answers`](Board::answers).
pub fn candidates(node: &Node, answers: Option<(Squares, u8)>) -> Squares {
    match (answers, node.near & node.board.free) {
        (Some((answers, _)), _) => answers,
        (None, Squares::NONE) => node.board.free,
        (None, near) => near,
    }
}
