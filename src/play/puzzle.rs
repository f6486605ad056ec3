//! Finds a position that teaches something, in ordinary play.

use super::bot::Bot;
use crate::{
    base::{Action, Error, Level, Lots, Player, Rating, Seed, Solver, Theme},
    games::{Listed, Position, with_game},
};

/// One choice must be better than all others by this much win chance.
const LEAST_GAP: f64 = 0.01;

/// A wider gap is obvious, unless it fools a fair player.
const CLOSE_GAP: f64 = 0.025;

/// The actions that are searched for a position that fools a fair player, before a close one will do.
const PATIENCE: usize = 30_000;

/// A position of `theme` in which player 1 has a choice, from games that begin at `start`.
/// It is one that `is_wanted`, unless none turns up in a long search.
pub(crate) fn puzzle(
    start: Position,
    theme: Option<&Theme>,
    seed: Seed,
    is_wanted: impl Fn(Position) -> bool,
) -> Result<Position, Error> {
    with_game!(start, start => search(start, theme, seed, is_wanted))
}

fn search<G: Listed>(
    start: G,
    theme: Option<&Theme>,
    seed: Seed,
    is_wanted: impl Fn(Position) -> bool,
) -> Result<Position, Error> {
    let lots = Lots::new(seed.of_game(0));
    let drawn = lots.get(0).pick(G::PUZZLE_THEMES);
    let theme = theme.or(drawn);
    // If every puzzle fooled a fair player, doing the opposite would solve them all.
    let is_patient = lots.get(1).pick(&[false, true, true, true]) == Some(&true);
    let mut position = start;
    let mut solver = Solver::new(&position)?;
    let mut fair = Bot::named(Level::Fair.as_str(), &position)?;
    for actions in 2.. {
        let (lot, throw) = lots.with_throw(actions, position.dice());
        let ratings = solver.ratings(&position)?;
        let ratings: Vec<Rating> = ratings.collect();
        let Some(&Rating { action: best, .. }) = ratings.first() else {
            position = start;
            continue;
        };
        let usual = fair.choose(&position, lot);
        let differs = |action: Action| !position.come_to_the_same(best, action);
        if let Some(second) = ratings.iter().find(|rating| differs(rating.action))
            && second.cost >= LEAST_GAP
            && (differs(usual) || ((actions > PATIENCE || !is_patient) && second.cost < CLOSE_GAP))
        {
            let tempting = if differs(usual) { usual } else { second.action };
            if theme == Some(position.theme(best, tempting, &mut solver))
                && (actions > 2 * PATIENCE || is_wanted(position.seen().position()))
            {
                break;
            }
        }
        // A player who is right half of the time that it matters reaches positions of all kinds.
        let action = *lot.pick(&[usual, best]).unwrap_or(&best);
        position = position
            .after(action.with_face(throw), |_| ())
            .expect("it is legal");
    }
    Ok(position.seen().position())
}
