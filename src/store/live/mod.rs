mod connection;
use super::{MoveList, Play};
pub use crate::records::live::*;
use crate::records::*;
pub use connection::{Connection, RelayEvent};
impl Room {
    /// A round as the rest of the page knows it: a game by link. A watcher takes the host's side.
    pub fn play(&self, round: &Round) -> Play {
        let role = self.role().unwrap_or(Role::Host);
        let setup = Setup {
            kind: round.game.kind(),
            opponent: Opponent::Remote,
            you: round.mark_of(role),
            turns: Turns::Off,
        };
        // A player's own name may change, so their records leave it out.
        let own = if self.role().is_some() {
            Name::default()
        } else {
            self.series.person(role).name.clone()
        };
        let names = [own, self.series.person(role.other()).name.clone()];
        Play {
            moves: MoveList::whole(round.game.clone()),
            pair: Pair { names, match_score: None },
            resignation: round.outcome().filter(|_| !round.game.position().is_over()),
            scoring: if self.role().is_some() { Scoring::Counts } else { Scoring::Linked },
            ..Play::new(self.series.game_id(round), setup)
        }
    }
}
