//! What a mark on a free square would make: along one line, and along all four together.

use std::sync::LazyLock;

/// What a mark would make along one line, from the weakest to the strongest.
///
/// The number is how many marks the fullest run of five through the square would then hold. An open
/// shape can grow into an open four, and a wide one has more ways to grow than its plain form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is no room for five.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// Two different squares would then make five.
    OpenFour,
    Five,
}

use Shape::*;

impl Shape {
    pub const ALL: [Self; 14] = [
        Dead,
        One,
        OpenOne,
        Two,
        OpenTwo,
        WideOpenTwo,
        WidestOpenTwo,
        Three,
        WideThree,
        OpenThree,
        WideOpenThree,
        Four,
        OpenFour,
        Five,
    ];

    /// A rough worth, set by hand. It orders the prover's moves, and guides the weaker levels.
    pub const fn worth(self) -> i32 {
        [0, 1, 2, 4, 10, 12, 14, 14, 16, 36, 44, 40, 300, 2000][self as usize]
    }

    /// The shape that has these shapes one move later, given as a count of each.
    fn leading_to(next: [u8; Self::ALL.len()]) -> Self {
        let ways = |from: Self, to: Self| next[from as usize..=to as usize].iter().sum::<u8>();
        let best = Self::ALL.into_iter().rfind(|&shape| next[shape as usize] > 0);
        match best.unwrap_or(Dead) {
            Five if ways(Five, Five) > 1 => OpenFour,
            Five => Four,
            OpenFour if ways(OpenFour, OpenFour) > 1 => WideOpenThree,
            OpenFour => OpenThree,
            Four if ways(Four, Four) > 2 => WideThree,
            Four => Three,
            OpenThree | WideOpenThree => match ways(OpenThree, WideOpenThree) {
                ..=2 => OpenTwo,
                3 => WideOpenTwo,
                _ => WidestOpenTwo,
            },
            Three | WideThree => Two,
            OpenTwo | WideOpenTwo | WidestOpenTwo => OpenOne,
            Two => One,
            Dead | One | OpenOne => Dead,
        }
    }
}

/// What a mark would threaten along all four lines together, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    Three,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// An open four or two fours, which only a five can beat.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = 8;

    /// The threat of a square whose two strongest shapes are these.
    pub fn new(best: Shape, second: Shape) -> Self {
        match (best, second) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::OpenFour,
            (Four, OpenThree | WideOpenThree) => Self::FourThree,
            (Four, _) => Self::Four,
            (_, OpenThree | WideOpenThree) => Self::DoubleThree,
            (OpenThree | WideOpenThree, _) => Self::OpenThree,
            (Three | WideThree, _) => Self::Three,
            _ => Self::None,
        }
    }
}

/// One side's shapes on the four lines through a square, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    pub fn shape(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    #[inline(always)]
    pub const fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }
}

/// A [`Crossing`] without its directions, which make no difference to what it threatens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Pattern {
    /// Its place in [`Tables::patterns`].
    pub number: u16,
    pub threat: Threat,
    /// The sum of its shapes' worths, up to 255.
    pub worth: u8,
}

/// The four squares on each side of a square along a line, in two bits each: the low bit is set
/// for an X, the high bit for an O, and both for a square that is off the board.
pub type Window = u16;

/// Everything about shapes, worked out once.
pub struct Tables {
    /// X's shape and O's, for each [`Window`].
    shapes: Box<[[Shape; 2]; 1 << 16]>,
    crossings: Box<[Pattern; 1 << 16]>,
    /// The shapes of each [`Pattern`], the strongest first.
    pub patterns: Vec<[Shape; 4]>,
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

impl Tables {
    #[inline(always)]
    pub fn shapes(&self, window: Window) -> [Shape; 2] {
        self.shapes[usize::from(window)]
    }

    #[inline(always)]
    pub fn pattern(&self, crossing: Crossing) -> Pattern {
        self.crossings[usize::from(crossing.0)]
    }

    fn new() -> Self {
        let mut shapes = table_of([Dead; 2]);
        // Adding a mark gives a higher window, so what each can grow into is already known.
        for window in (0..1 << 16).rev() {
            shapes[window] = [0, 1].map(|side| classify(window, side, &shapes));
        }

        let mut crossings = table_of(Pattern { number: 0, threat: Threat::None, worth: 0 });
        let mut patterns = Vec::new();
        for key in 0..1 << 16 {
            let mut digits = [12, 8, 4, 0].map(|shift| key >> shift & 15);
            digits.sort_unstable();
            // Of all the orders of the same shapes, this one has the lowest key.
            let lowest = digits.iter().fold(0, |key, digit| 16 * key + digit);
            if lowest < key {
                crossings[key] = crossings[lowest];
            } else if digits[3] < Shape::ALL.len() {
                let shapes = [3, 2, 1, 0].map(|place| Shape::ALL[digits[place]]);
                crossings[key] = Pattern {
                    number: patterns.len() as u16,
                    threat: Threat::new(shapes[0], shapes[1]),
                    worth: shapes.map(Shape::worth).iter().sum::<i32>().min(255) as u8,
                };
                patterns.push(shapes);
            }
        }
        Self { shapes, crossings, patterns }
    }
}

/// The shape of `side` in a window, given the shapes in all higher windows.
fn classify(window: usize, side: usize, known: &[[Shape; 2]; 1 << 16]) -> Shape {
    let (own, other) = (window >> side & 0x5555, window >> (1 - side) & 0x5555);
    // The other side's marks block a line just as the edge does.
    let walled = window | other | other << 1;
    if walled != window {
        return known[walled][side];
    }
    if (0..=4).any(|start| (own & !other) >> (2 * start) & 0x55 == 0x55) {
        return Five;
    }
    let mut next = [0; Shape::ALL.len()];
    for place in (0..8).filter(|place| window >> (2 * place) & 3 == 0) {
        next[known[window | 1 << (2 * place + side)][side] as usize] += 1;
    }
    Shape::leading_to(next)
}

/// An array that is made on the heap, as it may be too large for the stack.
pub fn table_of<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().ok().expect("the length is N")
}
