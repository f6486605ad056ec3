//! What every game and every front end is made of. Nothing here knows a particular game.
//!
//! A game implements three traits: [`Game`] for its rules, [`Solvable`] for its solver and bots,
//! and [`Presented`] for its options, words and drawing. What it may add to those is in `games`.

mod action;
mod diagnosis;
mod dice;
mod error;
mod event;
mod fields;
mod game;
mod illegal;
mod info;
mod level;
pub mod limits;
mod narrator;
mod odds;
mod options;
mod piece;
mod player;
mod presented;
mod rule_bot;
mod seat;
mod seed;
mod solver;
pub mod text;
mod theme;
pub mod watch;

pub(crate) use self::{
    action::Verb,
    error::{Cause, RecordFlaw},
    fields::{
        FieldList, Fields, Ink, LineSink, SPACE, Text, Value, WIDTH, beside, illustrated,
        tabulated, write_json,
    },
    info::{CommandOptions, FirstQuestion, GameInfo},
    level::{HUMAN, OPTIMAL, RANDOM},
    narrator::Narrator,
    odds::choice_of,
    options::{
        DICE, Declared, Domain, EncodedText, Form, Integer, Kind, MAX_NAME, NAMES, NO_OR_YES,
        Names, OneOf, Opt, Pair, Part, PlayerOpt, SEED, Seeds, Settings, TURN, ThemeOpt, ValueName,
        given_or_fresh_seed, items, player_option, seat_key,
    },
    presented::{Explanation, Presented, Scene, Situation},
    rule_bot::{OUT_OF_REACH, TACTIC_MARK},
    seed::{Faces, Lots, Seed},
    solver::TIE,
};
pub use self::{
    action::{Action, Actions, Step},
    diagnosis::{Diagnosis, MainCause},
    dice::{Dice, DiceMode, Die, Throw, Weighted},
    error::{BotFailure, Error, ErrorCode, Refusal},
    event::Event,
    fields::{PlainLine, Row},
    game::Game,
    illegal::{BadPosition, IllegalAction},
    level::Level,
    odds::{Estimate, Flow, Odds, Visitor},
    piece::{Move, Piece, Place},
    player::{Lot, Memo, Player},
    presented::{Landing, RulesInWords},
    rule_bot::{RuleBot, Tactic},
    seat::{Seat, Status},
    solver::{Rating, Solvable, Solver},
    theme::Theme,
};
