//! `solo`: what a stop rule scores in some turns alone, with no target.

use super::{
    bots::{HOLD, ROLLS},
    histogram::{self, FinalScore},
    options::{BUST, RULES},
    rules::Pig,
    throws::Effect,
    turn::{Follower, Turn},
};
use crate::{
    base::{
        Action, Actions, Cause, Declared, Domain, Error, Game, Integer, Level, Lots, Opt,
        PlainLine, PlayerOpt, SEED, Seat, Seed, Settings, Solvable, Throw, Value,
        given_or_fresh_seed,
        text::{counted, percent},
    },
    games::own_studies::{Findings, OwnStudy, StudyRequest},
};

/// The highest N of `holdN`, and of `rollsN`. The work grows with its square.
const MAX_POINTS: u16 = 200;
const MAX_ROLLS: u16 = 30;

const MAX_TRIALS: u32 = 1_000_000;

const BOT: PlayerOpt = PlayerOpt {
    name: "bot",
    domain: Domain::Bot,
    default: None,
    about: "a stop rule: holdN or rollsN",
};

const ROUNDS: Opt<Integer<u16>> = Opt::new("rounds", Integer(1, 40), Some(1), "turns in a trial");

const GAMES: Opt<Integer<u32>> = Opt::new(
    "games",
    Integer(1, MAX_TRIALS),
    None,
    "how many trials to play",
);

const SHOW: Opt<Integer<u32>> = Opt::new(
    "show",
    Integer(0, 10_000),
    Some(0),
    "how many trials to list",
);

const FROM: Opt<Integer<u32>> = Opt::new(
    "from",
    Integer(1, MAX_TRIALS),
    Some(1),
    "the first trial to list",
);

pub(super) const STUDY: OwnStudy<Pig> = OwnStudy {
    command: "solo",
    options: &[&BOT, &ROUNDS, &RULES, &BUST, &GAMES, &SEED, &SHOW, &FROM],
    rows: "outcome",
    run,
};

/// A stop rule that plays alone.
struct Solo {
    name: String,
    choose: fn(&Pig, u16) -> Action,
    /// The number in its name.
    number: u16,
    /// The start of each turn, in a game whose target is out of reach.
    start: Pig,
    rounds: u16,
}

/// Some trials.
struct Trials {
    games: u32,
    seed: Seed,
    /// How many came to each score.
    counts: Vec<u32>,
    /// The lines of those that are listed.
    lines: Vec<PlainLine>,
}

fn run(request: &StudyRequest<Pig>) -> Result<Findings, Error> {
    let solo = Solo::read(request)?;
    let chances = solo.chances();
    let trials = solo.trials(request, chances.len())?;
    let outcome = |(score, chance): (usize, Option<f64>)| {
        let count = trials.as_ref().map(|trials| trials.counts[score]);
        Some(FinalScore {
            score,
            chance: chance?,
            count,
        })
    };
    let outcomes: Vec<FinalScore> = chances
        .into_iter()
        .enumerate()
        .filter_map(outcome)
        .collect();

    let heading = solo.heading(&outcomes, trials.as_ref());
    let picture = histogram::draw(heading.sentence.as_deref().unwrap_or_default(), &outcomes);
    let mut lines = vec![heading];
    lines.extend(outcomes.iter().map(FinalScore::line));
    lines.extend(trials.into_iter().flat_map(|trials| trials.lines));
    Ok(Findings { lines, picture })
}

impl Solo {
    fn read(request: &StudyRequest<Pig>) -> Result<Self, Error> {
        let takes = format!("holdN (N from 1 to {MAX_POINTS}) or rollsN (N from 1 to {MAX_ROLLS})");
        let Some(word) = request.settings.text(&BOT) else {
            return Err(Cause::MissingOption {
                name: BOT.name,
                takes,
            }
            .into());
        };
        let name = Level::named(word).map_or(word.into(), |level| request.start.level_bot(level));
        let found = [(HOLD, MAX_POINTS), (ROLLS, MAX_ROLLS)]
            .into_iter()
            .find_map(|(rule, max)| {
                let number = rule.number_in(&name).filter(|&number| number <= max)?;
                Some((rule, number))
            });
        let (rule, number) = found.ok_or_else(|| Cause::bad_value(BOT.name, takes, word))?;
        let start = Pig::new(Pig::MAX_TARGET, Seat::One, [0, 0], 0)?;
        Ok(Self {
            name: format!("{}{number}", rule.name),
            choose: rule.choose,
            number,
            start: start.with_rules(request.start.rules(), request.start.bust()),
            rounds: request.settings.get(&ROUNDS)?,
        })
    }

    fn turn(&self) -> Turn {
        let mut follower = Follower::default();
        let choose = |position: &Pig| Ok(Actions::NONE.and((self.choose)(position, self.number)));
        let Ok::<(), std::convert::Infallible>(()) = follower.follow(&self.start, true, choose);
        follower.turn
    }

    /// By score, its chance after all the rounds, or `None` if it cannot come up.
    fn chances(&self) -> Vec<Option<f64>> {
        let turn = self.turn();
        let most = turn
            .banks
            .last()
            .map_or(0, |&(total, _)| usize::from(total));
        let mut chances = vec![Some(1.0)];
        for _ in 0..self.rounds {
            let mut after = vec![None; chances.len() + most];
            let mut add = |score: usize, chance: f64| *after[score].get_or_insert(0.0) += chance;
            for (score, chance) in chances.into_iter().enumerate() {
                let Some(chance) = chance else { continue };
                add(0, chance * turn.wipe);
                add(score, chance * turn.bust);
                for &(total, share) in &turn.banks {
                    add(score + usize::from(total), chance * share);
                }
            }
            chances = after;
        }
        chances
    }

    /// Plays the trials that the options ask for, whose scores are all below `scores`.
    fn trials(&self, request: &StudyRequest<Pig>, scores: usize) -> Result<Option<Trials>, Error> {
        let settings: &Settings = request.settings;
        let about_trials: [&dyn Declared; 4] = [&GAMES, &SEED, &SHOW, &FROM];
        if about_trials
            .iter()
            .all(|option| settings.text(*option).is_none())
        {
            return Ok(None);
        }
        let mut trials = Trials {
            games: settings.get(&GAMES)?,
            seed: given_or_fresh_seed(settings, request.fresh_seed)?,
            counts: vec![0; scores],
            lines: Vec::new(),
        };
        let first = settings.get(&FROM)?;
        let listed = first..first + settings.get(&SHOW)?;
        for number in 1..=trials.games {
            if number.is_multiple_of(4096) {
                request
                    .watch
                    .reach(number.into(), trials.games.into(), "trials")?;
            }
            let lines = listed.contains(&number).then_some(&mut trials.lines);
            let score = self.trial(number, trials.seed, lines);
            trials.counts[usize::from(score)] += 1;
        }
        Ok(Some(trials))
    }

    /// Plays one trial, whose dice follow from its number and the seed, and returns its score.
    fn trial(&self, number: u32, seed: Seed, mut lines: Option<&mut Vec<PlainLine>>) -> u16 {
        let lots = Lots::new(seed.of_game(number.into()));
        let mut dice = (0..).map(|count| lots.with_throw(count, self.start.dice()).1);
        let mut throws = Vec::new();
        let mut score = 0;
        for round in 1..=self.rounds {
            throws.clear();
            let (end, points) = match self.play_turn(&mut dice, &mut throws) {
                Effect::Add(points) => ("held", points),
                Effect::Bust => ("busted", 0),
                Effect::Wipe => {
                    score = 0;
                    ("wiped", 0)
                }
            };
            score += points;
            if let Some(lines) = &mut lines {
                lines.push(
                    PlainLine::new("turn")
                        .with("trial", Value::Number(number.into()))
                        .with("round", round)
                        .with(
                            "throws",
                            Value::List(throws.iter().copied().map(Value::Throw).collect()),
                        )
                        .with("end", end)
                        .with("points", points)
                        .with("score", score),
                );
            }
        }
        if let Some(lines) = lines {
            let line = PlainLine::new("trial").with("number", Value::Number(number.into()));
            lines.push(line.with("score", score));
        }
        score
    }

    /// What one turn does to the score. Its dice are added to `throws`.
    fn play_turn(&self, dice: &mut impl Iterator<Item = Throw>, throws: &mut Vec<Throw>) -> Effect {
        let mut position = self.start;
        while (self.choose)(&position, self.number) == Action::Roll {
            let throw = dice.next().expect("the dice never run out");
            throws.push(throw);
            match self.start.throws().effect(throw) {
                Effect::Add(points) => {
                    position = position.with_turn(position.total() + points, position.rolls() + 1)
                }
                ending => return ending,
            }
        }
        Effect::Add(position.total())
    }

    fn heading(&self, outcomes: &[FinalScore], trials: Option<&Trials>) -> PlainLine {
        let mean: f64 = outcomes
            .iter()
            .map(|outcome| outcome.score as f64 * outcome.chance)
            .sum();
        let mut line = PlainLine::new("solo")
            .with("bot", Value::name(&self.name))
            .with("rounds", self.rounds)
            .with("mean", Value::Figure(mean));
        let mut sentence = format!(
            "In {}, {} scores {mean:.2} on average, and ends on 0 {} of the time.",
            counted(self.rounds.into(), "round"),
            self.name,
            percent(outcomes[0].chance),
        );
        if let Some(Trials {
            games,
            seed,
            counts,
            ..
        }) = trials
        {
            let points = counts
                .iter()
                .zip(0..)
                .map(|(&count, score)| f64::from(count) * f64::from(score));
            let average = points.sum::<f64>() / f64::from(*games);
            line = line
                .with("games", Value::Number((*games).into()))
                .with("seed", Value::Seed(seed.0))
                .with("average", Value::Figure(average));
            let trials = counted(*games as usize, "trial");
            sentence += &format!(
                " The average of {trials}, with seed {}, was {average:.2}.",
                seed.0
            );
        }
        line.with_sentence(sentence)
    }
}

impl FinalScore {
    fn line(&self) -> PlainLine {
        let line = PlainLine::new(STUDY.rows)
            .with("score", Value::count(self.score))
            .with("chance", Value::Probability(self.chance));
        // An optional field would get a column in the CSV, even with no trials.
        match self.count {
            Some(count) => line.with("count", Value::Number(count.into())),
            None => line,
        }
    }
}
