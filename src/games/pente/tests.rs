use super::{
    board::Board,
    rules::Pente,
    variant::{Extra, Variant},
};
use crate::{
    base::{Action, Die, Game, Seat},
    games::pig::Pig,
};

/// Positions from games in which each step follows from a counter.
fn wanderings(start: Pente) -> impl Iterator<Item = Pente> {
    (0..20_000_usize).scan(start, move |position, count| {
        let legal = position.legal();
        let pick = count * count / 7;
        *position = match legal.get(pick % legal.len().max(1)) {
            Some(action) => position
                .after(action.with_face(Die::ALL[pick / 5 % 6]), |_| ())
                .unwrap(),
            None => start,
        };
        Some(*position)
    })
}

#[test]
fn the_legal_moves_are_those_with_a_route_and_survive_turning_the_board() {
    for spots in [5, 10] {
        let variant = Variant::new(spots, Extra::Both).unwrap();
        let start = Pente::new(variant, Board::START, Seat::One, None).unwrap();
        for position in wanderings(start).filter(|position| position.die().is_some()) {
            let routed: Vec<_> = position
                .moves()
                .map(|way| Action::Move(way.piece))
                .collect();
            assert_eq!(
                *position.legal(),
                *if routed.is_empty() {
                    vec![Action::Pass]
                } else {
                    routed
                }
            );
            let seen = position.seen();
            assert_eq!(
                (seen.seen(), seen.key(), seen.legal().len()),
                (seen, position.key(), position.legal().len())
            );
            for &action in &seen.legal() {
                let after = |from: Pente, action: Action| {
                    from.after(action.with_face(Die::ALL[0]), |_| ())
                        .unwrap()
                        .seen()
                };
                assert_eq!(
                    after(position, position.unseen(action)),
                    after(seen, action)
                );
            }
        }
    }
}

#[test]
fn each_choice_has_a_key_of_its_own() {
    fn count<G: Game>(rules: G) -> usize {
        let keys: std::collections::HashSet<usize> =
            rules.choices().map(|position| position.key()).collect();
        assert_eq!(keys.len(), rules.choices().count());
        keys.len()
    }
    assert_eq!(count(Pig::default()), 100 * (1..=98).sum::<usize>());
    assert!(count(Pente::default()) > 66_225);
}
