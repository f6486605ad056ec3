//! The backward pass over one turn of Pig, on `N` independent turns at once.

use std::array::from_fn;

const FACES: usize = 6;

/// A win chance, and its derivative with respect to the chance after a bust.
#[derive(Clone, Copy)]
pub(super) struct Linear<const N: usize> {
    pub value: [f64; N],
    pub slope: [f64; N],
}

/// Walks from the target back to the start of the turn, one point a step.
pub(super) struct Turn<const N: usize> {
    /// The win chance after rolling a 1.
    bust: [f64; N],
    /// Best play 1, 2, ... 6 points further on.
    ahead: [Linear<N>; FACES],
    /// The least gap so far between rolling and holding.
    margin: [f64; N],
}

impl<const N: usize> Turn<N> {
    /// Stands at the target, where everything ahead is a win.
    #[inline(always)]
    pub fn new(bust: [f64; N]) -> Self {
        let won = Linear {
            value: [1.0; N],
            slope: [0.0; N],
        };
        Self {
            bust,
            ahead: [won; FACES],
            margin: [1.0; N],
        }
    }

    /// Steps back to a total where holding is worth `hold`, and returns what rolling is worth.
    ///
    /// The lanes are plain arrays that the compiler vectorises. There is no
    /// fused multiply-add, so every processor gives the same bits.
    #[inline(always)]
    pub fn step_back(&mut self, hold: [f64; N]) -> Linear<N> {
        let [one, two, three, four, five, six] = self.ahead;
        let average = |bust: [f64; N], part: fn(Linear<N>) -> [f64; N]| {
            // The newest term comes last, which keeps the chain of dependent operations short.
            let far = add(add(bust, part(six)), add(part(five), part(four)));
            let sum = add(add(far, part(three)), part(two));
            from_fn(|lane| sum[lane] * (1.0 / FACES as f64))
        };
        let roll = Linear {
            value: average(self.bust, |linear| linear.value),
            slope: average([1.0; N], |linear| linear.slope),
        };
        let better = |if_roll: [f64; N], if_hold: [f64; N]| {
            from_fn(|lane| {
                if roll.value[lane] > hold[lane] {
                    if_roll[lane]
                } else {
                    if_hold[lane]
                }
            })
        };
        let best = Linear {
            value: better(roll.value, hold),
            slope: better(roll.slope, [0.0; N]),
        };
        let gap: [f64; N] = from_fn(|lane| (roll.value[lane] - hold[lane]).abs());
        self.margin = from_fn(|lane| {
            if gap[lane] < self.margin[lane] {
                gap[lane]
            } else {
                self.margin[lane]
            }
        });
        self.ahead = [best, one, two, three, four, five];
        roll
    }

    #[inline(always)]
    pub fn margin(&self) -> [f64; N] {
        self.margin
    }

    /// The better of rolling and holding at the present total.
    #[inline(always)]
    pub fn best(&self) -> [f64; N] {
        self.ahead[0].value
    }
}

#[inline(always)]
fn add<const N: usize>(left: [f64; N], right: [f64; N]) -> [f64; N] {
    from_fn(|lane| left[lane] + right[lane])
}
