//! The two exact methods against each other. `tests/engine/odds.rs` has the rest.

use super::{chain, pairing::Pairing};
use crate::{
    base::{Flow, Seat, watch::Unwatched},
    games::pig::Pig,
    play::bot::Bot,
};

#[test]
fn pigs_one_pass_agrees_with_the_chain_from_the_middle_of_a_turn() {
    let bots = ["hold1", "hold7", "hold20", "pace", "random", "optimal"];
    for (total, turn) in [(0, Seat::Two), (1, Seat::One), (9, Seat::Two)] {
        let start = Pig::new(40, turn, [4, 11], total).unwrap();
        for names in
            (0..bots.len()).flat_map(|one| bots[one..].iter().map(move |&two| [bots[one], two]))
        {
            let [one, two] = names.map(|name| Bot::named(name, &start).unwrap());
            let pairing = Pairing::new(start, one, two);
            let fast = pairing.odds().unwrap();
            let Pairing { starts, players } = pairing;
            let flow = Flow {
                starts,
                players,
                visitor: None,
                watch: &Unwatched,
            };
            let general = chain::work_out(flow).unwrap().unwrap();
            assert!((fast.win - general.win).abs() < 1e-9, "{names:?}");
            assert!(
                (fast.actions.unwrap() / general.actions.unwrap() - 1.0).abs() < 1e-9,
                "{names:?}"
            );
        }
    }
}
