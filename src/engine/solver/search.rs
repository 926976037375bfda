//! Answers one question: can the attacker force a line within so many moves?
//!
//! Every shortcut here relies on the fact that an extra mark never hurts its owner. That is false
//! in misère, which has its own search.

use super::draw::is_blockable;
use super::lines::{Line, Side, Stack};
use super::moves::{ATTACKING, DEFENDING, fork_answers, fork_builders, ranked};
use super::table::{Key, Table};
use crate::rules::{Mark, Position, Rules, Square, Squares};

/// The search stopped before it found an answer.
pub struct OutOfBudget;

pub type Answer = Result<bool, OutOfBudget>;

/// The working memory for one set of rules.
pub struct Search {
    pub rules: Rules,
    /// How many more positions may be visited.
    pub budget: u64,
    pub(super) table: Table,
    pub(super) stack: Stack,
    scratch: Vec<Line>,
}

/// A position, reduced to the lines that can still matter.
#[derive(Clone, Copy)]
struct Node {
    attacker: Side,
    defender: Side,
    /// How many more moves the attacker may make. Lines that need more have been removed, as have
    /// the defender's lines that could not be filled before then.
    moves: usize,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        let (table, stack) = (Table::new(rules.area()), Stack::new(rules));
        Self { rules, budget: 0, table, stack, scratch: Vec::new() }
    }

    /// Whether `side` can force a win within `plies` of an unfinished position.
    pub fn wins_within(&mut self, position: &Position, side: Mark, plies: usize) -> Answer {
        let (own, other) = (position.marks(side), position.marks(side.other()));
        let attacker_moves = position.turn() == side;
        if self.rules.is_misere() {
            return self.wins_misere([own, other], attacker_moves, plies);
        }
        let moves = (plies + usize::from(attacker_moves)) / 2;
        let all = self.stack.empty_board;
        let attacker = self.stack.narrow(&all, all.top(), own, other, moves);
        let defender = self.stack.narrow(&all, attacker.top(), other, own, plies - moves);
        let node = Node { attacker, defender, moves };
        if attacker_moves { self.attack(&node) } else { self.defend(&node) }
    }

    pub(super) fn visit(&mut self) -> Result<(), OutOfBudget> {
        self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(())
    }

    /// The attacker is to move: does any move win in time?
    fn attack(&mut self, node: &Node) -> Answer {
        self.visit()?;
        let Node { attacker, defender, moves } = node;
        if !attacker.wins.is_empty() {
            return Ok(true);
        }
        if attacker.is_empty() || defender.wins.has_many() {
            return Ok(false);
        }
        if let Some(block) = defender.wins.first() {
            return self.attack_at(node, block);
        }
        if !attacker.forks.is_empty() {
            return Ok(true);
        }
        if *moves <= 2 {
            return Ok(false);
        }
        let mut options = Squares::ALL;
        if *moves == 3 {
            options = fork_builders(self.stack.of(attacker), attacker.threats);
        }
        options &= fork_answers(self.stack.of(defender), defender.forks) | attacker.threats;
        if options.is_empty() {
            return Ok(false);
        }

        let key = self.key(node);
        if let Some(known) = self.table.get(key, *moves) {
            return Ok(known);
        }
        if *moves > 3 && is_blockable(self.stack.of(attacker), &mut self.scratch) {
            return Ok(false);
        }
        let before = self.budget;
        let mut wins = false;
        for square in ranked(self.lines(node), &ATTACKING, options) {
            if self.attack_at(node, square)? {
                wins = true;
                break;
            }
        }
        self.table.put(key, *moves, wins, before - self.budget);
        Ok(wins)
    }

    /// The defender is to move: does every move lose in time?
    fn defend(&mut self, node: &Node) -> Answer {
        self.visit()?;
        let Node { attacker, defender, moves } = node;
        if attacker.is_empty() || !defender.wins.is_empty() {
            return Ok(false);
        }
        if attacker.wins.has_many() {
            return Ok(true);
        }
        if let Some(block) = attacker.wins.first() {
            return self.defend_at(node, block);
        }
        if !defender.forks.is_empty() || *moves <= 2 && attacker.forks.is_empty() {
            return Ok(false);
        }
        let options = fork_answers(self.stack.of(attacker), attacker.forks) | defender.threats;
        for square in ranked(self.lines(node), &DEFENDING, options) {
            if !self.defend_at(node, square)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn attack_at(&mut self, node: &Node, square: Square) -> Answer {
        let (mark, none, moves) = (square.into(), Squares::NONE, node.moves - 1);
        let attacker = self.stack.narrow(&node.attacker, node.defender.top(), mark, none, moves);
        let defender = self.stack.narrow(&node.defender, attacker.top(), none, mark, moves);
        self.defend(&Node { attacker, defender, moves })
    }

    fn defend_at(&mut self, node: &Node, square: Square) -> Answer {
        let (mark, none, moves) = (square.into(), Squares::NONE, node.moves);
        let attacker = self.stack.narrow(&node.attacker, node.defender.top(), none, mark, moves);
        let defender = self.stack.narrow(&node.defender, attacker.top(), mark, none, moves - 1);
        self.attack(&Node { attacker, defender, moves })
    }

    /// The attacker's lines and the defender's.
    fn lines(&self, node: &Node) -> [&[Line]; 2] {
        [self.stack.of(&node.attacker), self.stack.of(&node.defender)]
    }

    /// The key for the transposition table. For each side it holds the free squares on any live
    /// line, and the side's marks on its own live lines. Other squares no longer matter and are
    /// left out, so positions that differ only there share an entry.
    fn key(&self, node: &Node) -> Key {
        let mut free = Squares::NONE;
        let usable = self.lines(node).map(|lines| {
            free |= lines.iter().map(|line| line.gaps).collect::<Squares>();
            lines.iter().map(|line| line.whole).collect::<Squares>()
        });
        usable.map(|squares| squares | free)
    }
}
