//! The backward pass over one turn of Pig, on `N` independent turns at once.
//!
//! The lanes are plain arrays that the compiler vectorises, which it does only if all of this is
//! inlined. There is no fused multiply-add, so every processor gives the same bits.

use std::array::from_fn;

use crate::games::pig::throws::Chances;

/// A win chance, and its derivative with respect to the chance after a bust.
#[derive(Clone, Copy)]
pub(super) struct Linear<const N: usize> {
    pub value: [f64; N],
    pub slope: [f64; N],
}

impl<const N: usize> Linear<N> {
    const WON: Self = Self {
        value: [1.0; N],
        slope: [0.0; N],
    };
}

/// What best play is worth at the totals that a roll can lead to. It begins at the target, where all are wins.
pub(super) trait Ahead<const N: usize> {
    /// What a roll is worth.
    fn roll(&self) -> Linear<N>;

    /// Steps back one point, from a total at which best play is worth `best`.
    fn push(&mut self, best: Linear<N>);
}

/// No throw adds as many points as this.
const REACH: usize = 32;

/// It serves any rules.
pub(super) struct AnyDice<'a, const N: usize> {
    /// What the throws that end the turn add to a roll's worth.
    ending: Linear<N>,
    gains: &'a [(u16, f64)],
    /// A ring, by the number of steps taken.
    best: [Linear<N>; REACH],
    steps: usize,
}

impl<'a, const N: usize> AnyDice<'a, N> {
    /// `bust` and `wipe` are the win chances after those.
    #[inline(always)]
    pub fn new(chances: &'a Chances, bust: [f64; N], wipe: [f64; N]) -> Self {
        assert!(usize::from(chances.most_gain()) < REACH);
        Self {
            ending: Linear {
                value: from_fn(|lane| chances.bust * bust[lane] + chances.wipe * wipe[lane]),
                slope: [chances.bust; N],
            },
            gains: &chances.gains,
            best: [Linear::WON; REACH],
            steps: 0,
        }
    }
}

impl<const N: usize> Ahead<N> for AnyDice<'_, N> {
    #[inline(always)]
    fn roll(&self) -> Linear<N> {
        let mut roll = self.ending;
        for &(points, chance) in self.gains.iter().rev() {
            let next = &self.best[(self.steps + REACH - usize::from(points)) % REACH];
            roll.value = add(roll.value, from_fn(|lane| chance * next.value[lane]));
            roll.slope = add(roll.slope, from_fn(|lane| chance * next.slope[lane]));
        }
        roll
    }

    #[inline(always)]
    fn push(&mut self, best: Linear<N>) {
        self.best[self.steps % REACH] = best;
        self.steps += 1;
    }
}

/// One die that adds 2 to 6. It stays in registers, which solves the classic game about twice as fast as [`AnyDice`].
pub(super) struct ClassicDie<const N: usize> {
    bust: [f64; N],
    /// 1, 2, ... 6 points further on.
    best: [Linear<N>; 6],
}

impl<const N: usize> ClassicDie<N> {
    #[inline(always)]
    pub fn new(bust: [f64; N]) -> Self {
        Self {
            bust,
            best: [Linear::WON; 6],
        }
    }
}

impl<const N: usize> Ahead<N> for ClassicDie<N> {
    #[inline(always)]
    fn roll(&self) -> Linear<N> {
        let [_, two, three, four, five, six] = self.best;
        let average = |bust: [f64; N], part: fn(Linear<N>) -> [f64; N]| {
            // The newest term comes last, which keeps the chain of dependent operations short.
            let far = add(add(bust, part(six)), add(part(five), part(four)));
            let sum = add(add(far, part(three)), part(two));
            from_fn(|lane| sum[lane] * (1.0 / 6.0))
        };
        Linear {
            value: average(self.bust, |linear| linear.value),
            slope: average([1.0; N], |linear| linear.slope),
        }
    }

    #[inline(always)]
    fn push(&mut self, best: Linear<N>) {
        let [one, two, three, four, five, _] = self.best;
        self.best = [best, one, two, three, four, five];
    }
}

/// Walks from the target back to the start of the turn, one point a step.
pub(super) struct Walk<A, const N: usize> {
    ahead: A,
    /// The least gap so far between rolling and holding.
    pub margin: [f64; N],
}

impl<A: Ahead<N>, const N: usize> Walk<A, N> {
    #[inline(always)]
    pub fn new(ahead: A) -> Self {
        Self {
            ahead,
            margin: [1.0; N],
        }
    }

    /// Steps back to a total where holding is worth `hold`, and returns what rolling is worth.
    #[inline(always)]
    pub fn step_back(&mut self, hold: [f64; N]) -> Linear<N> {
        let roll = self.ahead.roll();
        let better = |if_roll: [f64; N], if_hold: [f64; N]| {
            from_fn(|lane| {
                if roll.value[lane] > hold[lane] {
                    if_roll[lane]
                } else {
                    if_hold[lane]
                }
            })
        };
        self.ahead.push(Linear {
            value: better(roll.value, hold),
            slope: better(roll.slope, [0.0; N]),
        });
        let gap: [f64; N] = from_fn(|lane| (roll.value[lane] - hold[lane]).abs());
        self.margin = from_fn(|lane| {
            if gap[lane] < self.margin[lane] {
                gap[lane]
            } else {
                self.margin[lane]
            }
        });
        roll
    }
}

#[inline(always)]
fn add<const N: usize>(left: [f64; N], right: [f64; N]) -> [f64; N] {
    from_fn(|lane| left[lane] + right[lane])
}
