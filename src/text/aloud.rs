//! Sentences for Read aloud, which says "top left" where the screen says "square 1".
//!
//! A place cannot simply stand where the number did: French writes "en 1", but says "en haut à
//! gauche". So each catalogue lists the few phrases that it puts round a number, each with its
//! spoken form. `docs/languages.md` has the format.

use super::{Conjunction, Words};
use crate::games::{Kind, PlaceNames, Square};
use crate::protocol::{Arg, Msg};
use crate::store::say;

impl Words {
    /// Like [`say`](Self::say), but squares and small boards go by their places, if `kind` has
    /// names for those.
    pub fn say_aloud(&self, msg: &Msg, kind: Kind) -> String {
        if kind.spec().place_names != PlaceNames::Directions {
            return self.say(msg);
        }
        let mut template = self.without_place(self.template(msg));
        for (name, arg) in &msg.args {
            let Some((phrases, places)) = self.places(name, arg, kind) else { continue };
            let (phrases, placeholder) = (self.say(&phrases), format!("{{{name}}}"));
            for (written, spoken) in phrases.split('|').filter_map(|pair| pair.split_once('>')) {
                let written = written.trim().replace('#', &placeholder);
                template = template.replace(&written, &spoken.trim().replace('#', &places));
            }
        }
        self.fill_in(&template, msg)
    }

    /// Removes a place that follows its number, as in "5, centre", so that it is not said twice.
    fn without_place(&self, template: &str) -> String {
        let Some((before, after)) = template.split_once("{place}") else { return template.into() };
        before.trim_end().trim_end_matches(&self.say(&say::comma())).to_owned() + after
    }

    /// If an argument may hold squares or small boards: the phrases to look for, and its places.
    fn places(&self, name: &str, arg: &Arg, kind: Kind) -> Option<(Msg, String)> {
        let numbers = Some(arg.numbers()).filter(|numbers| !numbers.is_empty())?;
        let (phrases, grid) = if Msg::SQUARE_PLACEHOLDERS.contains(&name) {
            (say::spoken_squares(), kind)
        } else if kind.spec().has_small_boards {
            // Small boards lie as Classic's squares do. A number is taken for a board's only where
            // the sentence has one of these phrases round it.
            (say::spoken_boards(), Kind::Classic)
        } else {
            return None;
        };
        let squares: Option<Vec<Square>> = numbers.into_iter().map(|it| grid.square(it)).collect();
        Some((phrases, self.square_places(&squares?, grid, Conjunction::for_placeholder(name))))
    }

    /// Squares that follow each other in one small board name that board once.
    fn square_places(&self, squares: &[Square], kind: Kind, conjunction: Conjunction) -> String {
        let in_one_board = |squares: &[Square]| {
            let places = squares.iter().filter_map(|&it| Some(self.say(&say::place_of(kind, it)?)));
            let places = self.grammar.list(&Vec::from_iter(places), conjunction);
            match kind.small_board_of(squares[0]) {
                Some(board) => self.say(&say::place_in_board(&places, say::place(board))),
                None => places,
            }
        };
        let groups = squares.chunk_by(|&a, &b| kind.small_board_of(a) == kind.small_board_of(b));
        self.grammar.list(&Vec::from_iter(groups.map(in_one_board)), conjunction)
    }
}
