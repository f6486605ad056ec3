//! Exact figures for any game: the positions that two players can reach, as a Markov chain.
//!
//! A node is a position in which a roll is legal, with the side that moves there. An edge
//! is one way from it to the next such position, or to a win.

use super::visits::{Graph, dot, share};
use crate::base::{
    Action, Actions, Error, Flow, Game, Odds, Player, Seat, Status, limits::MAX_STEPS,
};

/// The nodes that stand for a win of player 1 and of player 2 come first.
const ENDS: usize = 2;

#[derive(Clone, Copy)]
struct Node<G> {
    side: Seat,
    seen: G,
}

/// What [`unfold`] comes upon, each with the number of equally likely ways of which it is one.
enum Finding<'a, G> {
    Choice(Seat, &'a G, &'a [Action]),
    /// A position for a node, with the side to move, or a finished game with its winner.
    Arrival(Seat, &'a G),
}

struct Numbering<G> {
    nodes: Vec<Node<G>>,
    /// By key and side, or 0.
    numbers: Vec<[u32; 2]>,
}

impl<G: Game> Numbering<G> {
    fn number(&mut self, side: Seat, position: &G) -> usize {
        if let Status::Won(_) = position.status() {
            return side.index();
        }
        let key = position.key();
        if key >= self.numbers.len() {
            self.numbers.resize(key + 1, [0; 2]);
        }
        let number = &mut self.numbers[key][side.index()];
        if *number == 0 {
            *number = (ENDS + self.nodes.len()) as u32;
            let seen = position.seen();
            self.nodes.push(Node { side, seen });
        }
        *number as usize
    }
}

pub(super) fn work_out<G: Game>(
    mut flow: Flow<G, impl Player<G>, impl Player<G>>,
) -> Result<Option<Odds>, Error> {
    let mut numbering = Numbering {
        nodes: Vec::new(),
        numbers: Vec::new(),
    };
    let number = |start: G| numbering.number(start.status().seat(), &start);
    let starts = flow.starts.map(number);
    let mut graph = Graph::default();
    // For each node so far, how many actions it takes on average to get to the next.
    let mut actions = vec![0.0; ENDS];
    (0..ENDS).for_each(|_| graph.end_node());
    while let Some(&Node { side, seen }) = numbering.nodes.get(actions.len() - ENDS) {
        if actions.len().is_multiple_of(1024) {
            flow.watch.check()?;
        }
        let mut taken = 0.0;
        let mut note = |finding: Finding<G>, ways: u8| match finding {
            Finding::Choice(..) => taken += share(ways),
            Finding::Arrival(side, next) => graph.add_edge(numbering.number(side, next), ways),
        };
        unfold(&mut flow, side, &seen, seen.legal(), 1, &mut note)?;
        graph.end_node();
        actions.push(taken);
    }

    let mut poured = vec![0.0; actions.len()];
    starts.into_iter().for_each(|start| poured[start] += 0.5);
    let Some(visits) = graph.visits(&poured, MAX_STEPS, flow.watch)? else {
        return Ok(None);
    };
    if let Some(visit) = flow.visitor.take() {
        let nodes = numbering.nodes.iter().zip(&visits[ENDS..]);
        for (&Node { side, seen }, visits) in nodes.filter(|(node, _)| node.side == Seat::One) {
            let mut note = |finding: Finding<G>, ways: u8| {
                if let Finding::Choice(Seat::One, position, choice) = finding {
                    visit(position, choice, visits.max(0.0) * share(ways));
                }
            };
            unfold(&mut flow, side, &seen, seen.legal(), 1, &mut note)?;
        }
    }
    Ok(Some(Odds {
        // What is unaccounted for is shared out, which halves the bound on the error.
        win: (0.5 + 0.5 * (visits[0] - visits[1])).clamp(0.0, 1.0),
        actions: Some(dot(&visits, &actions)),
        unfinished: 0.0,
        estimate: None,
    }))
}

/// Follows play from a seen position, in which `side` moves, to the next nodes.
fn unfold<G: Game>(
    flow: &mut Flow<G, impl Player<G>, impl Player<G>>,
    side: Seat,
    position: &G,
    legal: Actions,
    ways: u8,
    note: &mut impl FnMut(Finding<G>, u8),
) -> Result<(), Error> {
    let choice = flow.choice(side, position, legal)?;
    note(Finding::Choice(side, position, &choice), ways);
    for &action in &choice {
        let dice = position.dice();
        let throws = if action == Action::Roll {
            dice.ways()
        } else {
            1
        };
        let ways = ways * choice.len() as u8 * throws;
        for way in 0..throws {
            let next = position
                .after(action.with_face(dice.way(way.into())), |_| ())
                .expect("the action is legal");
            let keeps_turn = next.status().seat() == Seat::One;
            let side = if keeps_turn { side } else { side.other() };
            let legal = next.legal();
            match legal.first() {
                None | Some(Action::Roll) => note(Finding::Arrival(side, &next), ways),
                _ if keeps_turn && action == Action::Roll => {
                    unfold(flow, side, &next, legal, ways, note)?
                }
                _ => unfold(flow, side, &next.seen(), next.seen().legal(), ways, note)?,
            }
        }
    }
    Ok(())
}
