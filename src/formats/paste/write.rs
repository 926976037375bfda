//! What Copy writes.

use crate::formats::{position, word};
use crate::games::{Game, Mark};

/// The board's word, any position that was set up, and the moves, each on a line. `lines` are a
/// main line and its variations, of which none is the start of another.
pub fn write(lines: &[Game]) -> String {
    let Some(main) = lines.first() else { return String::new() };
    let start = (main.set_up() > 0).then(|| position::write(&main.start()));
    let moves = match lines {
        [_] => word::square_names(main).join(" "),
        _ => with_variations(&Vec::from_iter(lines), main.set_up()),
    };
    let parts = [Some(main.kind().to_string()), start, Some(moves).filter(|it| !it.is_empty())];
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

/// The first of `lines` from its move at index `from`, with numbered turns. As in chess, each of
/// the others is in brackets after the move that it replaces: `1. 5 1 (1... 2) 2. 9`.
fn with_variations(lines: &[&Game], from: usize) -> String {
    let (first, mut words) = (lines[0], Vec::new());
    let mut others = Vec::from_iter(lines[1..].iter().map(|&line| (first.shared_with(line), line)));
    let mut needs_number = true;
    for (index, &square) in first.moves().iter().enumerate().skip(from) {
        match Mark::to_move_after(index) {
            Mark::X => words.push(format!("{}.", index / 2 + 1)),
            Mark::O if needs_number => words.push(format!("{}...", index / 2 + 1)),
            Mark::O => {}
        }
        words.push(first.kind().square_name(square));
        needs_number = false;
        while let Some(&(_, branch)) = others.iter().find(|(shared, _)| *shared == index) {
            let alike = others.extract_if(.., |(_, line)| branch.shared_with(line) > index);
            let alike = Vec::from_iter(alike.map(|(_, line)| line));
            words.push(format!("({})", with_variations(&alike, index)));
            needs_number = true;
        }
    }
    words.join(" ")
}
