//! The shapes that players of five in a row speak of, found by looking along the lines of the
//! board.
//!
//! The page links this, so it is plain and uses none of the engine's tables.

use crate::games::{GameRules, Line, Mark, Square, Threat};
use crate::gomoku::{Position, SIZE};

/// The steps in rows and columns along the four kinds of line. Each goes on in reading order.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

/// Some marks of one side, in a stretch of a line that holds none of the other's.
///
/// ```text
/// Five       X X X X X
/// Four       X X . X X     four marks in five squares
/// OpenThree  . X . X X .   three in four squares, with a free square beyond each end
/// OpenTwo    . X . . X .   two in the same
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Five,
    Four,
    OpenThree,
    OpenTwo,
}

impl Shape {
    /// How many squares it takes up, and how many of them hold a mark.
    const fn size(self) -> (usize, usize) {
        match self {
            Self::Five => (5, 5),
            Self::Four => (5, 4),
            Self::OpenThree => (6, 3),
            Self::OpenTwo => (6, 2),
        }
    }
}

/// One shape on the board.
pub struct Run {
    /// In reading order.
    pub marks: Vec<Square>,
    /// The free squares that it has room to use. For a four, these are the ones that make five.
    pub gaps: Vec<Square>,
    direction: (isize, isize),
}

impl Run {
    /// The line from its first mark to its last.
    pub fn line(&self) -> Line {
        Line(self.marks[0], self.marks[self.marks.len() - 1])
    }
}

/// The marks on the board. Unlike a position, it lets either side play out of turn.
#[derive(Clone)]
pub struct Grid([Option<Mark>; SIZE * SIZE]);

impl Grid {
    pub fn of(position: &Position) -> Self {
        Self(std::array::from_fn(|index| GameRules::mark_at(position, Square::at(index))))
    }

    #[must_use]
    pub fn with(&self, square: Square, mark: Mark) -> Self {
        let mut next = self.clone();
        next.0[square.index()] = Some(mark);
        next
    }

    /// Each place where `mark` has this shape.
    pub fn runs(&self, mark: Mark, shape: Shape) -> Vec<Run> {
        self.find(all_stretches(shape.size().0), mark, shape)
    }

    /// The runs that `mark` would make by playing on the free `square`.
    pub fn runs_made(&self, square: Square, mark: Mark, shape: Shape) -> Vec<Run> {
        self.with(square, mark).find(stretches_through(square, shape.size().0), mark, shape)
    }

    /// The strongest threat that `mark` would make on the free `square`, and its lines. A move that
    /// makes five makes no threat, as it ends the game.
    pub fn threat_made(&self, square: Square, mark: Mark) -> Option<(Threat, Vec<Line>)> {
        let [fives, fours, mut threes] =
            [Shape::Five, Shape::Four, Shape::OpenThree].map(|it| self.runs_made(square, mark, it));
        // Each line counts once, for the best that it holds.
        threes.retain(|three| fours.iter().all(|four| four.direction != three.direction));
        threes.dedup_by_key(|three| three.direction);
        let mut wins = Vec::from_iter(fours.iter().flat_map(|four| &four.gaps));
        wins.dedup();
        let threat = match (wins.len(), threes.len()) {
            _ if !fives.is_empty() => return None,
            _ if fours.iter().any(|four| four.gaps.len() > 1) => Threat::OpenFour,
            (2.., _) => Threat::DoubleFour,
            (1, 1..) => Threat::FourAndThree,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, 1) => Threat::OpenThree,
            (0, 0) => return None,
        };
        Some((threat, fours.iter().chain(&threes).map(Run::line).collect()))
    }

    /// Whether `mark` could make five in so many moves, if it were left alone.
    pub fn has_room_for_five(&self, mark: Mark, moves: usize) -> bool {
        all_stretches(5).any(|stretch| self.count(stretch, mark).is_some_and(|it| it + moves >= 5))
    }

    /// How many of the eight squares around this one hold a mark.
    pub fn neighbours(&self, square: Square) -> usize {
        let around = DIRECTIONS.into_iter().flat_map(|it| [-1, 1].map(|by| step(square, it, by)));
        around.flatten().filter(|it| self.0[it.index()].is_some()).count()
    }

    /// A rough measure of a free square's use to both sides: more for more and fuller open lines.
    pub fn promise(&self, square: Square) -> usize {
        let counts = |stretch| [Mark::X, Mark::O].map(|mark| self.count(stretch, mark));
        stretches_through(square, 5).flat_map(counts).flatten().map(|count| 1 << (2 * count)).sum()
    }

    /// How many marks `mark` has in a stretch, or `None` if the other side has any.
    fn count(&self, stretch: Stretch, mark: Mark) -> Option<usize> {
        stretch.squares().try_fold(0, |count, square| match self.0[square.index()] {
            None => Some(count),
            Some(owner) => (owner == mark).then_some(count + 1),
        })
    }

    /// Stretches that hold the same marks make one run.
    fn find(&self, stretches: impl Iterator<Item = Stretch>, mark: Mark, shape: Shape) -> Vec<Run> {
        let (length, wanted) = shape.size();
        let is_free = |square: &Square| self.0[square.index()].is_none();
        let mut runs: Vec<Run> = Vec::new();
        for stretch in stretches.filter(|&it| self.count(it, mark) == Some(wanted)) {
            if length == 6 && !stretch.squares().step_by(5).all(|end| is_free(&end)) {
                continue;
            }
            let (gaps, marks): (Vec<_>, Vec<_>) = stretch.squares().partition(is_free);
            match runs.iter_mut().find(|run| run.marks == marks) {
                Some(run) => run.gaps.extend(gaps),
                None => runs.push(Run { marks, gaps, direction: stretch.direction }),
            }
        }
        runs
    }
}

/// Some squares in a row, all on the board.
#[derive(Clone, Copy)]
struct Stretch {
    start: Square,
    direction: (isize, isize),
    length: usize,
}

impl Stretch {
    fn new(start: Square, direction: (isize, isize), length: usize) -> Option<Self> {
        step(start, direction, length as isize - 1).map(|_| Self { start, direction, length })
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        let stride = (self.direction.0 * SIZE as isize + self.direction.1) as usize;
        (0..self.length).map(move |steps| Square::at(self.start.index() + steps * stride))
    }
}

fn all_stretches(length: usize) -> impl Iterator<Item = Stretch> {
    DIRECTIONS.into_iter().flat_map(move |direction| {
        (0..SIZE * SIZE).filter_map(move |index| Stretch::new(Square::at(index), direction, length))
    })
}

fn stretches_through(square: Square, length: usize) -> impl Iterator<Item = Stretch> {
    DIRECTIONS.into_iter().flat_map(move |direction| {
        let starts = (0..length as isize).filter_map(move |back| step(square, direction, -back));
        starts.filter_map(move |start| Stretch::new(start, direction, length))
    })
}

/// The square so many steps away in a direction, if that is on the board.
fn step(square: Square, (down, right): (isize, isize), steps: isize) -> Option<Square> {
    let row = (square.index() / SIZE).checked_add_signed(down * steps)?;
    let column = (square.index() % SIZE).checked_add_signed(right * steps)?;
    (row < SIZE && column < SIZE).then(|| Square::at(row * SIZE + column))
}
