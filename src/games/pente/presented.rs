//! Pente Grammai as the protocol and people see it: its fields and its words.

use super::{
    coach, draw,
    options::{DIE, EXTRA, PIECES, SCORE, SPOTS},
    reasons, ring,
    rules::Pente,
    variant::{Extra, Variant},
};
use crate::base::{
    Action, BadPosition, Die, Error, Event, Explanation, Fields, Game, GameInfo, HUMAN, Landing,
    Move, Narrator, Piece, PlainLine, Presented, Row, RulesInWords, Scene, Seat, Settings,
    Situation, Solver, Status, ThemeOpt, Value, Verb, player_option,
    text::{alternatives, number_in_words},
};

impl Presented for Pente {
    const INFO: &GameInfo = &GameInfo {
        name: "pente",
        aliases: &["pente-grammai"],
        title: "Pente Grammai",
        teaser: "the ancient Greek race game of five lines",
        verbs: &[Verb::MOVE.name, Verb::PASS.name],
        seats: [
            player_option(Seat::One, Some(HUMAN)),
            player_option(Seat::Two, Some(HUMAN)),
        ],
        rule_options: &[&SPOTS, &EXTRA],
        puzzle_options: &[],
        puzzle_spacing: 0,
        position_options: &[&SCORE, &DIE, &PIECES],
        themes: ThemeOpt(coach::THEMES),
        limits: &[],
        has_board: true,
        first_question: None,
    };

    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error> {
        let variant = Variant::new(settings.get(&SPOTS)?, settings.get(&EXTRA)?)?;
        let claimed = settings.given(&SCORE)?;
        let die = settings.given(&DIE)?;
        let board = settings.get(&PIECES)?;
        let die = die.and_then(Die::new);
        let position = Pente::new(variant, board, turn, die)?;
        let [one, two] = position.score();
        if claimed.is_some_and(|claimed| claimed != [one, two]) {
            let cause = format!("the pieces give a score of {one} to {two}");
            let advice = format!("say score={one},{two}, or leave score out");
            return Err(Error::from(BadPosition(cause)).advising(advice));
        }
        Ok(position)
    }

    fn rule_fields(&self, out: &mut impl Fields) {
        SPOTS.write(self.variant().spots(), out);
        EXTRA.write(self.variant().extra(), out);
    }

    fn position_fields(&self, out: &mut impl Fields) {
        SCORE.write(self.score(), out);
        if let Some(die) = self.die() {
            DIE.write(die.pips(), out);
        }
        PIECES.write(*self.board(), out);
    }

    fn draw(&self, scene: Scene) -> Vec<Row> {
        draw::draw(self, scene)
    }

    fn rules_in_words(&self) -> RulesInWords {
        let extra = match self.variant().extra() {
            Extra::Both => "Landing on either sacred line earns you another turn.",
            Extra::Goal => "Landing on your own goal line earns you another turn.",
            Extra::None => "Turns always alternate: no move earns another.",
        };
        let sacred_lines = format!(
            "Each half of the middle line is a sacred line, and one side's goal. It holds {} pieces \
            in all, of both sides together. Each moves on from the square at its end.",
            self.variant().spots()
        );
        let rules = [
            "The ten ends of the five lines are the squares. They form a ring, which pieces go round \
            counter-clockwise.",
            "Roll, then move one of your pieces that many squares. Pieces jump others, and go round \
            again if they miss the goal.",
            "A square holds one piece, so you cannot land on one that is taken. Nothing is ever \
            captured.",
            &sacred_lines,
            extra,
            "If you can move you must, even off your goal line. If you cannot, you pass.",
        ];
        RulesInWords {
            aim: "Be the first to bring your five pieces onto your goal line.".into(),
            rules: rules.map(String::from).into(),
            example:
                "Say pieces 1 to 5 start, and the first roll is a 3: piece 1 jumps A and B, and \
                lands on its goal line."
                    .into(),
        }
    }

    fn moment(&self) -> String {
        self.die()
            .map_or(String::new(), |die| format!("with a {die} to play"))
    }

    /// The position gives only the rules.
    fn event_in_words(&self, event: Event, narrator: &Narrator) -> Option<String> {
        Some(match event {
            Event::Moved {
                player,
                way,
                is_forced_off,
                ..
            } => {
                let moves = narrator.does(player, "move");
                let why = if is_forced_off {
                    " It is forced: only a piece on the goal could move."
                } else {
                    ""
                };
                format!("{moves} piece {} {}.{why}", way.piece, course(way))
            }
            Event::ExtraTurn { player } => {
                format!(
                    "A sacred line! {} an extra turn.",
                    narrator.does(player, "get")
                )
            }
            Event::Passed { player } => {
                let who = narrator.opening(&narrator.name(player));
                format!("{who} must pass, as {}.", why_none_moves(self))
            }
            _ => return None,
        })
    }

    /// Why the mover has no move, or none but off the goal.
    fn remark(&self) -> Option<String> {
        let die = self.die()?;
        if self.moves().next().is_none() {
            Some(format!("With the {die}, {}.", why_none_moves(self)))
        } else if self.must_leave_goal() {
            Some("It is forced: only a piece on the goal can move.".into())
        } else {
            None
        }
    }

    fn introduction(&self) -> String {
        "Pente Grammai: bring your five pieces round the board and onto your goal line.".into()
    }

    fn explain(
        &self,
        best: Action,
        other: Action,
        narrator: &Narrator,
        solver: &mut Solver<Self>,
    ) -> Explanation {
        let best = coach::way(self, best);
        let other = coach::way(self, other);
        let comparison = reasons::Comparison {
            position: self,
            best,
            other,
            narrator,
        };
        let differences = coach::differences(self, best, other);
        Explanation {
            facts: differences.iter().map(coach::Difference::line).collect(),
            ..comparison.reason(&differences, solver)
        }
    }

    fn question(&self) -> String {
        let pieces = alternatives(self.moves().map(|way| way.piece));
        match self.moves().count() {
            0 => "no piece can move. Press Enter or p to pass: ".into(),
            1 => format!("which piece do you move ({pieces} is forced)? "),
            _ => format!("which piece do you move ({pieces})? "),
        }
    }

    /// The board and each legal move, once the die has been rolled.
    fn situation(&self, scene: Scene) -> Option<Situation> {
        let die = self.die()?;
        let mut notes = Vec::new();
        if let Some(Move { piece, .. }) = self.moves().next() {
            notes.push(format!(
                "With the {die} ({{{piece}}} marks where piece {piece} would land):"
            ));
        }
        notes.extend(self.moves().map(|way| option(self, way)));
        notes.extend(self.remark());
        Some(Situation {
            drawing: self.draw(scene),
            notes,
        })
    }

    fn legend(&self) -> Option<&'static str> {
        Some("On the board, * marks the last move, and {A} is where piece A could land.")
    }

    fn landings(&self) -> Option<Vec<Landing>> {
        let landing = |way: Move| {
            let action = Action::Move(way.piece);
            let legal = self.legal();
            let mut earlier = legal.iter().copied().take_while(|&other| other != action);
            Landing {
                way,
                same: earlier.find(|&other| self.come_to_the_same(action, other)),
                course: course(way),
            }
        };
        Some(self.moves().map(landing).collect())
    }

    fn capabilities() -> Vec<PlainLine> {
        let side = |seat: Seat| {
            let pieces = Piece::of(seat).iter().copied().map(Value::Piece);
            PlainLine::new("side")
                .with("game", Self::INFO.name)
                .with("player", seat)
                .with("pieces", Value::List(pieces.collect()))
                .with("goal", Value::Number(ring::goal(seat).into()))
        };
        Seat::BOTH.map(side).into()
    }
}

/// One legal move, with what the rules say would come of it.
fn option(position: &Pente, way: Move) -> String {
    let outcome = match position.after_move(way).status() {
        Status::Won(_) => ", wins",
        Status::Turn(next) if next == way.piece.owner() => ", earns a turn",
        Status::Turn(_) => "",
    };
    format!("  {}: {}{outcome}", way.piece, course(way))
}

fn why_none_moves(position: &Pente) -> &'static str {
    // A line that holds all ten pieces has room for any that comes.
    if position.variant().spots() == ring::MAX_SPOTS {
        "every piece would land on a taken square"
    } else {
        "every piece would land on a taken square or a full line"
    }
}

/// Where a move goes, without the numbers of the squares.
fn course(way: Move) -> String {
    let before = ring::short_of_goal(way.from, way.piece.owner());
    let after = ring::short_of_goal(way.to, way.piece.owner());
    let is_sacred = ring::is_sacred(way.to.square());
    match (before, after) {
        (_, 0) => "onto its goal line".into(),
        (0, _) if is_sacred => "off its goal to the other sacred line".into(),
        (0, _) => "off its goal line".into(),
        _ if after > before && is_sacred => "past its goal and onto the other sacred line".into(),
        _ if after > before => "past its goal, to go round again".into(),
        _ if is_sacred => "onto the other sacred line".into(),
        _ => format!(
            "along, to {} short of its goal",
            number_in_words(after.into())
        ),
    }
}
