//! Tests of the page without a browser: the store, its formats and its words, driven as a player
//! drives them. Each module below those has its tests beside it.

mod access;
mod backups;
mod catalogues;
mod chooser;
mod class;
mod first_board;
mod friends;
mod gomoku;
mod hand_in;
mod history;
mod kept_studies;
mod learning;
mod links;
mod merging;
mod navigation;
mod old_save;
mod paste;
mod play;
mod players;
mod positions;
mod progress;
mod properties;
mod puzzles;
mod rating;
mod screen;
mod sentences;
mod speech;
mod squares;
mod storage;
mod study;
mod tab;
mod tab_players;
mod tabs;
mod vanishing;

use tab::{Memory, TODAY, Tab, english};
