//! One line in and one reply out: the grammar, the engine and its answers.

mod engine;
pub(crate) mod grammar;
mod reply;

pub use engine::dispatch::Engine;
pub(crate) use engine::{
    context::{Context, ReplyStyle},
    help, learn, loading,
    roster::listed_bots,
    session::AnySession,
};
pub(crate) use grammar::{
    Head, Order, Request,
    command::{Command, InGame, Role},
    purpose::Purpose,
    spec::{AS, Arguments, COMMANDS, CommandSpec, Permission, TABLE, Users},
    typed,
};
pub use reply::{
    Reply,
    answer::{Answer, Help, Hint, State, Story, Table},
};
pub(crate) use reply::{csv, words::coach::seen_by};
