//! The rules against counts that are made another way, and the notation.

use std::{fmt::Debug, str::FromStr};

use kyboi::game::*;

/// The number of ways to take `depth` steps, each face of a roll being one.
fn perft<G: Game>(position: G, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut ways = 0;
    for &action in &position.legal() {
        for &face in &Die::ALL[..if action == Action::Roll { 6 } else { 1 }] {
            ways += perft(
                position.after(action.with_face(face), |_| ()).unwrap(),
                depth - 1,
            );
        }
    }
    ways
}

#[test]
fn pig_has_the_counts_that_its_rules_give() {
    // Far from the target, a turn's start has one bust and five ways on, and later there is a hold too.
    let (mut starts, mut later) = (1, 0);
    for depth in 0..7 {
        assert_eq!(perft(Pig::default(), depth), starts + later);
        (starts, later) = (starts + 2 * later, 5 * (starts + later));
    }
}

#[test]
fn pente_has_the_counts_of_a_plain_board() {
    /// The squares of the mover's pieces and of the other side's, on a ring with no limit on the lines.
    fn plain(mover: [u8; 5], other: [u8; 5], turns: u32) -> u64 {
        let of_face = |pips: u8| {
            let ways = (0..5).filter_map(|piece| {
                let mut after = mover;
                after[piece] = (mover[piece] + pips) % 10;
                match after[piece] {
                    2 | 7 => Some(plain(after, other, turns - 1)),
                    to if mover.contains(&to) || other.contains(&to) => None,
                    _ => Some(plain(other, after, turns - 1)),
                }
            });
            ways.reduce(|a, b| a + b)
                .unwrap_or_else(|| plain(other, mover, turns - 1))
        };
        if turns == 0 {
            1
        } else {
            (1..=6).map(of_face).sum()
        }
    }
    for turns in 1..=4 {
        assert_eq!(
            perft(Pente::default(), 2 * turns),
            plain([9, 8, 7, 6, 5], [0, 1, 2, 3, 4], turns)
        );
    }
}

#[test]
fn what_is_displayed_is_read_back() {
    fn check<T: ToString + FromStr<Err = Misspelt> + PartialEq + Debug>(
        all: impl IntoIterator<Item = T>,
    ) {
        for value in all {
            assert_eq!(value.to_string().parse(), Ok(value));
        }
        for word in ["", "+1", "1+", "1 "] {
            assert!(matches!(word.parse::<T>(), Err(Misspelt::Form)));
        }
    }
    check(Die::ALL);
    check(Seat::BOTH);
    check(Piece::ALL);
    check((0..100).filter_map(|code| Place::new(code / 10, code % 10)));
    assert!(matches!("3+10".parse::<Place>(), Err(Misspelt::Range)));
}
