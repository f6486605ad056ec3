//! Tests of the library, in process.

mod coach;
mod documented;
mod errors;
mod finish;
mod hosting;
mod invariants;
mod learning;
mod library;
mod names;
#[cfg(feature = "cli")]
mod noise;
mod odds;
mod pente_reasons;
mod pig_bots;
mod pig_reasons;
mod pig_rules;
#[path = "../common/plain_odds.rs"]
mod plain_odds;
#[path = "../common/plain_pig.rs"]
mod plain_pig;
#[path = "../common/plain_solvers.rs"]
mod plain_solvers;
mod reader;
mod records;
mod referee;
mod rules;
mod sentences;
mod simulation;
mod solo;
mod solvers;
mod strategies;
mod support;
