//! The choices made so far in the chooser. They change nothing until its button is pressed.

use super::{Choice, GameIntent, GameState};
use crate::games::{Kind, Mark};
use crate::protocol::Msg;
use crate::records::{Name, Opponent, Records, Setup, Turns};
use crate::store::friends::FriendsIntent;
use crate::store::{Intent, say};

/// It also keeps the choices that are out of view, so that changing one and back loses no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub choice: Choice,
    /// The board that the card Four in a row stands for.
    pub size: Kind,
    /// Whether a remote game is for the friend who is on the board, and not for someone new.
    pub is_same_friend: bool,
    /// What a remote friend will call the player.
    pub own_name: Name,
    /// Who starts is a different question for two players at one device. This has the answer to
    /// whichever question is not being asked.
    other_start: Setup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Board(Kind),
    Opponent(Opponent),
    SameFriend(bool),
    Starter(Starter),
    /// How many wins take the match, if it is one.
    Target(Option<u8>),
    /// The name in this seat, counted from 0.
    Name(usize, Name),
    /// Whether the two go on from their score.
    KeepsScore(bool),
    OwnName(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// The player, or the first of two, always has this mark.
    Playing(Mark),
    TakeTurns,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Playing(Mark::X), Self::Playing(Mark::O), Self::TakeTurns];

    pub fn of(setup: Setup) -> Self {
        let takes_turns = setup.takes_turns() || setup.defaults_to_turns();
        if takes_turns { Self::TakeTurns } else { Self::Playing(setup.you) }
    }

    pub fn label(self, opponent: Opponent) -> Msg {
        match (self, opponent) {
            (Self::TakeTurns, _) => say::take_turns(),
            (Self::Playing(Mark::X), Opponent::Friend) => say::player(1),
            (Self::Playing(Mark::O), Opponent::Friend) => say::player(2),
            (Self::Playing(Mark::X), _) => say::i_start(),
            (Self::Playing(Mark::O), _) => say::they_start(),
        }
    }
}

impl Draft {
    /// The boards that share one card, Four in a row.
    pub const SIZES: [Kind; 3] = [Kind::Four, Kind::Five, Kind::Six];

    pub fn new(game: &GameState, records: &Records) -> Self {
        let choice = game.choice(records);
        let setup = choice.setup;
        let other = match setup.opponent {
            Opponent::Friend => Setup::default().opponent,
            Opponent::Computer(_) | Opponent::Remote => Opponent::Friend,
        };
        let friend = records.friend_of_game(game.current().id).filter(|_| !game.is_spectator());
        Self {
            choice,
            size: if Self::SIZES.contains(&setup.kind) { setup.kind } else { Kind::Five },
            is_same_friend: friend.is_some(),
            own_name: friend
                .map_or_else(|| records.current_player().name, |it| it.own.author().name.clone()),
            other_start: setup.with_opponent(other),
        }
    }

    pub fn apply(&mut self, change: Change) {
        let setup = &mut self.choice.setup;
        match change {
            Change::Board(kind) => {
                *setup = setup.with_board(kind);
                if Self::SIZES.contains(&kind) {
                    self.size = kind;
                }
            }
            Change::Opponent(opponent) => self.set_opponent(opponent),
            Change::SameFriend(is_same) => self.is_same_friend = is_same,
            Change::Starter(Starter::Playing(you)) => {
                (setup.you, setup.turns) = (you, Turns::Never)
            }
            Change::Starter(Starter::TakeTurns) => setup.turns = Turns::On,
            Change::Target(target) => self.choice.target = target,
            Change::Name(seat, name) => self.choice.names[seat] = name,
            Change::KeepsScore(is_kept) => self.choice.keeps_score = Some(is_kept),
            Change::OwnName(name) => self.own_name = name,
        }
    }

    fn set_opponent(&mut self, opponent: Opponent) {
        let setup = &mut self.choice.setup;
        if (opponent == Opponent::Friend) != (setup.opponent == Opponent::Friend) {
            std::mem::swap(&mut setup.you, &mut self.other_start.you);
            std::mem::swap(&mut setup.turns, &mut self.other_start.turns);
        }
        setup.opponent = opponent;
    }

    /// What Read aloud says when this change is made.
    pub fn describe(&self, change: &Change) -> Vec<Msg> {
        let Setup { kind, opponent, .. } = self.choice.setup;
        match *change {
            Change::Board(kind) => vec![say::board_name(kind), say::board_rule(kind)],
            Change::Opponent(chosen) => {
                let name = match chosen {
                    Opponent::Computer(level) => say::character(level),
                    Opponent::Friend | Opponent::Remote => say::opponent(chosen),
                };
                vec![name, say::about_opponent_on(chosen, kind)]
            }
            Change::Starter(starter) => vec![say::who_starts(), starter.label(opponent)],
            Change::Target(target) => vec![Self::target_label(target)],
            Change::KeepsScore(_) => vec![say::keep_score()],
            Change::Name(..) | Change::OwnName(_) | Change::SameFriend(_) => Vec::new(),
        }
    }

    pub fn target_label(target: Option<u8>) -> Msg {
        target.map_or_else(say::single_games, |wins| say::first_to(wins.into()))
    }

    /// What the chooser's button does.
    pub fn start(&self) -> Intent {
        let (setup, name) = (self.choice.setup, self.own_name.clone());
        match setup.opponent {
            Opponent::Remote if self.is_same_friend => {
                Intent::Friends(FriendsIntent::Offer(setup, name))
            }
            Opponent::Remote => Intent::Friends(FriendsIntent::Invite(setup, name)),
            _ => Intent::Game(GameIntent::Choose(self.choice.clone())),
        }
    }
}
