//! The commands that study bots, and leave the game in play alone.

use super::roster;
use crate::{
    catalog::{
        options::{self, GAME_COUNT, RIVALS, TURNS},
        playable::Playable,
    },
    error::Error,
    reply::Line,
    study::{Pairing, Watch},
    syntax::{command::Purpose, options::Settings},
};

pub(super) fn run_match<G: Playable>(
    _: G,
    settings: &Settings,
    watch: &dyn Watch,
) -> Result<Vec<Line>, Error> {
    G::ENTRY.check(Purpose::Match, settings)?;
    let seed = options::seed(settings)?;
    let games = settings.get(&GAME_COUNT)?;
    let [odd, even] = settings.get(&TURNS)?.map(|turn| G::set_up(settings, turn));
    let starts = [odd?, even?];
    let [one, two] = RIVALS
        .each_ref()
        .map(|option| roster::of_option(option, settings, &starts[0]));
    let players = (one?, two?);
    let tally = Pairing { starts, players }.play_watched(games, seed, watch)?;
    Ok(vec![Line::Result {
        seed: seed.0,
        tally,
    }])
}
