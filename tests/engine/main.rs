//! Tests of the library, in process.

mod documented;
mod hosting;
mod invariants;
mod library;
#[cfg(feature = "cli")]
mod noise;
mod records;
mod referee;
mod simulation;
mod support;
