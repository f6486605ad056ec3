//! Plain value iteration for Pig under any rules, which are written here afresh. The tests check
//! the solver against it, and the benchmark uses it as its baseline.

use kyboi::game::Rules;

/// Iteration ends with a sweep that changes no value by more than this.
const TOLERANCE: f64 = 1e-12;

/// Each set of rules, with its name in the protocol.
pub const ALL_RULES: [(Rules, &str); 4] = [
    (Rules::Classic, "classic"),
    (Rules::TwoDice, "two-dice"),
    (Rules::NoWipe, "no-wipe"),
    (Rules::Big, "big"),
];

/// The chances of what a throw does.
#[derive(Default)]
pub struct PlainThrow {
    pub bust: f64,
    pub wipe: f64,
    pub gains: Vec<(usize, f64)>,
}

impl PlainThrow {
    pub fn of(rules: Rules, bust: usize) -> Self {
        let mut throw = Self::default();
        let mut gains = [0.0; 26];
        for (a, b) in (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b))) {
            *match rules {
                Rules::Classic if a == bust => &mut throw.bust,
                Rules::Classic => &mut gains[a],
                Rules::TwoDice if a == bust && b == bust => &mut throw.wipe,
                Rules::Big if a == bust && b == bust => &mut gains[25],
                _ if a == bust || b == bust => &mut throw.bust,
                Rules::Big if a == b => &mut gains[2 * (a + b)],
                _ => &mut gains[a + b],
            } += 1.0 / 36.0;
        }
        throw.gains = gains
            .into_iter()
            .enumerate()
            .filter(|&(_, chance)| chance > 0.0)
            .collect();
        throw
    }
}

/// The mover's win chance, for every pair of scores and turn total.
pub struct PlainPig {
    target: usize,
    throw: PlainThrow,
    values: Vec<f64>,
}

impl PlainPig {
    pub fn solve(rules: Rules, bust: usize, target: usize) -> Self {
        let mut pig = Self {
            target,
            throw: PlainThrow::of(rules, bust),
            values: vec![0.0; target.pow(3)],
        };
        while pig.sweep() > TOLERANCE {}
        pig
    }

    pub fn value(&self, mine: usize, theirs: usize, total: usize) -> f64 {
        if mine + total >= self.target {
            return 1.0;
        }
        self.values[self.index(mine, theirs, total)]
    }

    fn index(&self, mine: usize, theirs: usize, total: usize) -> usize {
        (mine * self.target + theirs) * self.target + total
    }

    fn sweep(&mut self) -> f64 {
        let mut change: f64 = 0.0;
        for mine in (0..self.target).rev() {
            for theirs in (0..self.target).rev() {
                for total in (0..self.target - mine).rev() {
                    let handed_over = |score| 1.0 - self.value(theirs, score, 0);
                    let mut value =
                        self.throw.bust * handed_over(mine) + self.throw.wipe * handed_over(0);
                    for &(points, chance) in &self.throw.gains {
                        value += chance * self.value(mine, theirs, total + points);
                    }
                    if total > 0 {
                        value = value.max(handed_over(mine + total));
                    }
                    let index = self.index(mine, theirs, total);
                    change = change.max((value - self.values[index]).abs());
                    self.values[index] = value;
                }
            }
        }
        change
    }
}
