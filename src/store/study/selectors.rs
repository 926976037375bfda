//! What the screen reads from a study.

use super::{Study, StudyState};
use crate::games::{Game, Mark, Outcome, Square, Value, value_of};
use crate::protocol::{Note, Request, Review, Scene, Values};
use crate::store::board::BoardState;
use crate::store::common::Common;
use crate::store::report::{Narrator, Report, countdown, rule_now};
use crate::store::{Move, Suggestion, Suggestions, say};

/// How many points in 100 below the best make a move doubtful, and how many make it bad.
const DOUBTFUL: u8 = 5;
const BAD: u8 = 15;

/// How a move compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Best,
    Good,
    Doubtful,
    Bad,
}

impl Grade {
    /// Grades need the best lines, which only a study's values have. If all moves are equally good,
    /// none is graded as the best.
    pub fn of(square: Square, values: &Values) -> Option<Self> {
        let best_move = *values.lines.first()?.first()?;
        let [best, value] = [best_move, square].map(|it| value_of(it, &values.each));
        let is_best = match best.is_proved() {
            true => value == best && values.each.iter().any(|entry| entry.1 != best),
            false => square == best_move,
        };
        Some(match best.expected_score().saturating_sub(value.expected_score()) {
            _ if is_best => Self::Best,
            ..DOUBTFUL => Self::Good,
            DOUBTFUL..BAD => Self::Doubtful,
            BAD.. => Self::Bad,
        })
    }
}

/// One of a study's lines, from the first move that no line above it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Its place among the study's lines. The main line's is 0.
    pub line: usize,
    pub moves: Vec<Move>,
    /// How many moves of its line are on the board.
    pub shown: usize,
    /// Whether its line passes through the position on the board.
    pub is_current: bool,
}

/// One of the best few moves, and the play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    pub mark: Mark,
    pub value: Value,
    pub moves: Vec<Square>,
}

// The studies, and their moves.
impl StudyState {
    pub const fn current(&self) -> &Study {
        &self.current
    }

    /// Whether the study has moves that the game in play does not, and so is worth keeping.
    pub fn has_own_moves(&self) -> bool {
        self.current.lines().iter().any(|line| !self.game_in_play.continues(line))
    }

    /// Whether any of its lines starts with the moves of `game`, of which there is at least one.
    pub fn looks_into(&self, game: &Game) -> bool {
        game.len() > 0 && self.current.lines().iter().any(|line| line.continues(game))
    }

    /// The moves of the line that is being followed.
    pub fn moves(&self, common: &Common) -> Vec<Move> {
        Move::list(&self.current.moves.game, self.review_of_line(common))
    }

    /// The main line and its variations.
    pub fn branches(&self, common: &Common) -> Vec<Branch> {
        let (lines, board) = (self.current.lines(), self.current.moves.on_board());
        let branch = |(line, game): (usize, &Game)| {
            let shared = lines[..line].iter().map(|earlier| earlier.shared_with(game)).max();
            let mut moves = Move::list(game, self.review(common).filter(|_| line == 0));
            moves.retain(|entry| entry.number > shared.unwrap_or(0));
            Branch {
                line,
                moves,
                shown: board.shared_with(game),
                is_current: game.continues(&board),
            }
        };
        lines.iter().enumerate().map(branch).collect()
    }
}

// The review.
impl StudyState {
    /// The sides of the game in play, if the main line is that game. Otherwise they are X and O.
    fn sides(&self) -> Narrator {
        if self.is_of_game_in_play() { self.narrator.clone() } else { Narrator::default() }
    }

    fn is_of_game_in_play(&self) -> bool {
        *self.current.main_line() == self.game_in_play
    }

    /// The result of the main line, if it is a game that was resigned.
    fn resignation(&self) -> Option<Outcome> {
        self.resignation.filter(|_| self.is_of_game_in_play())
    }

    /// The player moves for both sides, so neither is "you".
    pub fn narrator(&self) -> Narrator {
        Narrator { you: None, ..self.sides() }
    }

    /// The request for the main line's review, if that line reaches the end of a game.
    pub fn review_request(&self) -> Option<Request> {
        Request::review_of(self.current.main_line(), self.resignation(), self.sides().you)
    }

    /// How much of the review is done, in percent, while it is under way.
    pub fn review_progress(&self, common: &Common) -> Option<u8> {
        common.worker.progress(&self.review_request()?)
    }

    pub(super) fn review<'a>(&self, common: &'a Common) -> Option<&'a Review> {
        common.worker.review(&self.review_request()?)
    }

    /// The review, while the main line is being followed.
    fn review_of_line<'a>(&self, common: &'a Common) -> Option<&'a Review> {
        self.review(common).filter(|_| self.current.is_on_main_line())
    }

    /// The review's note on the last move shown.
    pub fn note<'a>(&self, common: &'a Common) -> Option<&'a Note> {
        let board = self.current.moves.on_board();
        let review = self.review(common).filter(|_| self.current.main_line().continues(&board))?;
        review.notes.iter().find(|note| note.index + 1 == board.len())
    }

    /// That note, unless the values are on. The two are about different turns.
    pub fn shown_note<'a>(&self, common: &'a Common) -> Option<&'a Note> {
        self.note(common).filter(|_| !self.current.shows_values)
    }

    /// How many moves lead to the review's next note or, after the last, to its first.
    pub(super) fn next_note(&self, common: &Common) -> Option<usize> {
        let notes = &self.review(common)?.notes;
        let later = notes.iter().find(|note| note.index >= self.current.moves.shown);
        later.or(notes.first()).map(|note| note.index + 1)
    }

    /// Whether going to that note would change the board.
    pub fn has_other_note(&self, board: &BoardState, common: &Common) -> bool {
        let shown = self.shown_note(common).filter(|_| board.scene().is_none());
        self.next_note(common).is_some_and(|count| shown.is_none_or(|it| it.index + 1 != count))
    }

    /// The player's chances in percent, or else X's, at the start and after each move. It is empty
    /// if they never changed.
    pub fn chances(&self, common: &Common) -> Vec<u8> {
        let values_for_x =
            self.review_of_line(common).map_or(&[][..], |review| &review.values_for_x);
        let is_o = self.sides().you == Some(Mark::O);
        let for_player =
            |&value: &Value| if is_o { value.opposite() } else { value }.expected_score();
        let chances: Vec<u8> = values_for_x.iter().map(for_player).collect();
        if chances.windows(2).all(|pair| pair[0] == pair[1]) { Vec::new() } else { chances }
    }
}

// The values.
impl StudyState {
    pub fn values_request(&self) -> Option<Request> {
        let game = self.current.moves.on_board();
        (self.current.shows_values && !game.position().is_over()).then_some(Request::Study(game))
    }

    pub(super) fn values<'a>(&self, common: &'a Common) -> Option<&'a Values> {
        common.worker.values(&self.values_request()?)
    }

    /// While the values are on, the best few lines. The list is empty until the coach has them, and
    /// while an animation shows another position.
    pub fn best_lines(&self, board: &BoardState, common: &Common) -> Option<Vec<BestLine>> {
        let Some(values) = self.values(common).filter(|_| board.scene().is_none()) else {
            return self.current.shows_values.then(Vec::new);
        };
        let mark = self.current.moves.on_board().turn();
        let line = |moves: &Vec<Square>| BestLine {
            mark,
            value: value_of(moves[0], &values.each),
            moves: moves.clone(),
        };
        Some(values.lines.iter().map(line).collect())
    }

    /// Whether some of the values are only estimates.
    fn can_think_longer(&self, common: &Common) -> bool {
        let is_solved = self.current.main_line().kind().spec().is_solved;
        !is_solved && self.values(common).is_some_and(|values| !values.is_proved())
    }

    pub(super) fn is_thinking_longer(&self, common: &Common) -> bool {
        self.is_thinking_longer && self.can_think_longer(common)
    }

    pub fn think_longer_request(&self, common: &Common) -> Option<Request> {
        self.is_thinking_longer(common).then(|| Request::ThinkLonger(self.current.moves.on_board()))
    }
}

// The status line, and the buttons under it.
impl StudyState {
    /// `scene` is what the coach is showing: a scene of an animation, or a note.
    pub fn report(&self, scene: Option<&Scene>, common: &Common) -> Report {
        let narrator = self.narrator();
        match scene {
            // A scene with no words of its own still tells a screen reader its move.
            Some(scene) if scene.says.is_empty() => {
                return Report { narration: narrator.last_move(&scene.game), words: Vec::new() };
            }
            Some(scene) => {
                return Vec::from_iter(scene.says.iter().map(|it| narrator.with_names(it))).into();
            }
            None if self.seeks_note => return vec![say::coach_thinking()].into(),
            None => {}
        }
        let game = self.current.moves.on_board();
        let mut narration = narrator.last_move(&game);
        let is_at_end = game == *self.current.main_line() && !self.current.shows_values;
        let resigned = self.resignation().filter(|_| is_at_end).map(|it| vec![narrator.winner(it)]);
        if let Some(mut words) =
            game.position().outcome().map(|outcome| narrator.result(&game, outcome)).or(resigned)
        {
            let review = self.review_of_line(common);
            words.extend(review.map(|review| narrator.with_names(&review.headline)));
            return Report { narration, words };
        }
        narration.extend(rule_now(&game));
        let news = match self.values(common).and_then(|values| values.depth) {
            Some(depth) => say::depth(depth.into()),
            None if self.is_thinking_longer(common) => say::coach_thinking(),
            None => say::study_turn(game.turn()),
        };
        Report { narration, words: [news].into_iter().chain(countdown(&game)).collect() }
    }

    pub fn suggestions(&self, board: &BoardState, common: &Common) -> Suggestions {
        if self.has_just_deleted {
            return Suggestions::optional(&[Suggestion::UndeleteVariation]);
        }
        if let Some(note) = self.shown_note(common) {
            let main = (!note.animation.is_empty()).then_some(Suggestion::ShowMe);
            let retry = note.retry.as_ref().map(|_| Suggestion::RetryMove);
            let others = retry.into_iter().chain(note.lesson.map(Suggestion::Lesson)).collect();
            return Suggestions { main, others };
        }
        let is_on = self.is_thinking_longer(common);
        let can_think_longer = self.can_think_longer(common) && board.scene().is_none();
        let others = Suggestions::wanted([
            (!self.current.is_on_main_line(), Suggestion::Rejoin),
            (can_think_longer, Suggestion::ThinkLonger { is_on }),
        ]);
        let main = self.values_request().map(|_| Suggestion::BestLine);
        Suggestions { main, others: others.collect() }
    }
}
