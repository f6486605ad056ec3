//! Questions and answers in a form that is short enough for a line.

use crate::{
    base::text::number,
    games::Examinable,
    study::exam::{Decision, Question},
};

/// The most questions that one reply puts, and the most that it spells out.
const MOST_PUT: usize = 250_000;
const MOST_LISTED: usize = 20_000;

/// Questions that are asked `repeat` times, each time with the other side's score one higher.
pub(crate) struct QuestionBlock {
    /// Each question's values in turn, in the order of [`names`].
    pub values: Vec<u16>,
    pub repeat: u16,
}

pub(crate) fn names<G: Examinable>() -> Vec<&'static str> {
    [G::CALL_NAMES, &["rolls"]].concat()
}

impl QuestionBlock {
    /// Whether `values` are the block's next repeat. A question has `width` values, with the other side's score at `theirs`.
    fn goes_on_with(&self, values: &[u16], width: usize, theirs: usize) -> bool {
        let follows = |(first, next): (&[u16], &[u16])| {
            let step = |at| if at == theirs { self.repeat } else { 0 };
            (0..width).all(|at| next[at] == first[at] + step(at))
        };
        self.values.len() == values.len()
            && self
                .values
                .chunks(width)
                .zip(values.chunks(width))
                .all(follows)
    }
}

/// Blocks for as many of the first `questions` as one reply may put, and how many those are.
pub(super) fn blocks<G: Examinable>(questions: &[Question<G>]) -> (Vec<QuestionBlock>, usize) {
    let names = names::<G>();
    let theirs = names.iter().position(|&name| name == "theirs");
    let mut blocks: Vec<QuestionBlock> = Vec::new();
    let mut values = Vec::new();
    let mut put = 0;
    let mut listed = 0;
    for turn in questions.chunk_by(|one, next| one.position.score() == next.position.score()) {
        if put >= MOST_PUT || listed >= MOST_LISTED {
            break;
        }
        put += turn.len();
        values.clear();
        for Question { position, .. } in turn {
            values.extend(position.call_values());
            values.push(position.rolls());
        }
        match (blocks.last_mut(), theirs) {
            (Some(last), Some(theirs)) if last.goes_on_with(&values, names.len(), theirs) => {
                last.repeat += 1
            }
            _ => {
                listed += turn.len();
                blocks.push(QuestionBlock {
                    values: values.clone(),
                    repeat: 1,
                });
            }
        }
    }
    // Trial games repeat nothing, and would otherwise take a line for each turn.
    blocks.dedup_by(|next, earlier| {
        let are_single = earlier.repeat == 1 && next.repeat == 1;
        if are_single {
            earlier.values.append(&mut next.values);
        }
        are_single
    });
    (blocks, put)
}

/// The answers in a word such as `r20hr3`, unless it is no such word or has more than `most`.
pub(crate) fn answers_in(word: &str, most: usize) -> Option<Vec<Decision>> {
    let mut answers = Vec::new();
    let mut rest = word;
    while let Some(letter) = rest.bytes().next() {
        let answer = Decision::of_letter(letter.to_ascii_lowercase())?;
        let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[1..rest.len() - after.len()];
        let count = if digits.is_empty() {
            1
        } else {
            number(digits)?
        };
        if count > most - answers.len() {
            return None;
        }
        answers.resize(answers.len() + count, answer);
        rest = after;
    }
    Some(answers)
}
