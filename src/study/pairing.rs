use crate::base::{Cause, Error, Game, Player, Seat};

/// Two players, and where their games start.
///
/// ```
/// use kyboi::{Bot, Pairing, game::Pente};
///
/// let start = Pente::default();
/// let greedy = Bot::named("greedy", &start)?;
/// let random = Bot::named("random", &start)?;
/// let tally = Pairing::alternating(start, greedy, random)?.play(1000, 42)?;
/// assert!(tally.rate() > 0.9);
/// # Ok::<(), kyboi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pairing<G, A, B> {
    /// Of the odd games, and of the even ones.
    pub(crate) starts: [G; 2],
    pub(crate) players: (A, B),
}

impl<G: Game, A: Player<G>, B: Player<G>> Pairing<G, A, B> {
    /// `one` as player 1 against `two`, with every game from `start`.
    pub fn new(start: G, one: A, two: B) -> Self {
        Self {
            starts: [start; 2],
            players: (one, two),
        }
    }

    /// The same, but player 1 and player 2 are the side to move in `start` by turns.
    ///
    /// # Errors
    /// `bad-position`, if that would make either side the winner already.
    pub fn alternating(start: G, one: A, two: B) -> Result<Self, Error> {
        let [odd, even] = Seat::BOTH.map(|seat| start.with_mover(seat).map_err(Cause::from));
        let starts = [odd?, even?];
        let players = (one, two);
        Ok(Self { starts, players })
    }
}
