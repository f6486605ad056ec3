//! How each game is put to a person: what is said before it, and what is shown and asked in it.

use crate::{
    cli::{
        show::{self, layout::beside},
        terminal::{Audience, Screen, Shown},
    },
    engine::help::rules,
    fields::Row,
    game::{Die, Event, Game, Move, Pente, Pig, Step},
    games::{ListedGame, Narrator, Position, Scene, with_game},
    prose::course,
    text::alternatives,
};

pub(super) const INVITATION: &str = "At any question, type help for the rules, or quit to leave.";

pub(super) struct Guide {
    /// The game in a sentence or two.
    pub introduction: &'static str,
    /// Whether the target is asked for and a coin is called, unless they were given.
    pub asks_first: bool,
    /// Whether the board is drawn at each turn, the computer's too.
    pub has_board: bool,
    /// What follows the rules.
    notes: &'static str,
}

pub(super) fn guide(game: Position) -> Guide {
    match game {
        Position::Pig(_) => Guide {
            introduction: "Pig: roll as often as you dare, then hold to bank the points. \
                A 1 ends your turn, and loses what you have not banked.",
            asks_first: true,
            has_board: false,
            notes: "",
        },
        Position::Pente(_) => Guide {
            introduction: "Pente Grammai: bring your five pieces round the ring and onto your goal line.",
            asks_first: false,
            has_board: true,
            notes: "On the board, * marks the last move, and {A} is where piece A could land.\n",
        },
    }
}

/// The rules of the variant that `position` is in.
pub(super) fn show_help(position: Position, narrator: &Narrator, screen: &mut Screen) -> Shown {
    show::reply(
        &with_game!(position, game => rules(&game, Some(Scene::bare(narrator)))),
        narrator,
        screen,
    )?;
    screen.say(&format!(
        "{}In a game, try hint, why, undo, review, board, resign, save FILE or quit.",
        guide(position).notes
    ))
}

/// The question, where there is more to do than roll.
pub(super) fn question(position: Position) -> String {
    let Position::Pente(position) = position else {
        return "roll again or hold (r/h)? ".into();
    };
    let pieces = alternatives(position.moves().map(|way| way.piece));
    match position.moves().count() {
        0 => "you have no legal move. Press Enter or p to forfeit the turn: ".into(),
        1 => format!("which piece do you move ({pieces} is forced)? "),
        _ => format!("which piece do you move ({pieces})? "),
    }
}

/// Shows a person what they need in order to answer. The last action may have been to roll `die`.
pub(super) fn situation(
    position: Position,
    die: Option<Die>,
    scene: Scene,
    screen: &mut Screen,
) -> Shown {
    match position {
        Position::Pig(pig) => race(&pig, die.filter(|_| pig.total() > 0), scene, screen),
        Position::Pente(pente) => board(&pente, scene, screen),
    }
}

fn race(position: &Pig, die: Option<Die>, scene: Scene, screen: &mut Screen) -> Shown {
    screen.gap()?;
    if screen.audience == Audience::Terminal {
        let mut race = position.draw(scene);
        race.push(Row::of(format!("Turn total: {}", position.total())));
        screen.draw(&die.map_or(race.clone(), |die| beside(face(die), 12, race)))?;
    } else {
        let (scores, target) = (scene.narrator.scores(position.score()), position.target());
        screen.say(&format!("  Score:       {scores} (target {target})"))?;
        die.map_or(Ok(()), |die| screen.say(&format!("  Roll:        {die}")))?;
        screen.say(&format!("  Turn total:  {}", position.total()))?;
    }
    screen.gap()
}

/// The die as it lies on the table.
fn face(die: Die) -> Vec<Row> {
    let pips = die.pips();
    let row = |shown: [bool; 3]| {
        let [left, middle, right] = shown.map(|shown| if shown { "o" } else { " " });
        format!("| {left} {middle} {right} |")
    };
    let rows = [
        "+-------+".into(),
        row([pips > 1, false, pips > 3]),
        row([pips == 6, pips % 2 == 1, pips == 6]),
        row([pips > 3, false, pips > 1]),
        "+-------+".into(),
    ];
    rows.map(Row::of).into()
}

fn board(position: &Pente, scene: Scene, screen: &mut Screen) -> Shown {
    let Some(die) = position.die() else {
        return Ok(());
    };
    screen.gap()?;
    screen.draw(&position.draw(scene))?;
    screen.gap()?;
    if let Some(Move { piece, .. }) = position.moves().next() {
        screen.say(&format!(
            "With the {die} ({{{piece}}} marks where piece {piece} would land):"
        ))?;
    }
    position
        .moves()
        .try_for_each(|way| screen.say(&option(position, way)))
}

/// One legal move, with what the rules say would come of it.
fn option(position: &Pente, step: Move) -> String {
    let piece = step.piece;
    let side = piece.owner().index();
    let mut notes = String::new();
    let note = |event| match event {
        Event::Moved { score, .. } if score[side] > position.score()[side] => {
            notes += ", gains a point"
        }
        Event::Moved { score, .. } if score[side] < position.score()[side] => {
            notes += ", loses a point"
        }
        Event::ExtraTurn { .. } => notes += ", earns a turn",
        Event::Won { .. } => notes += ", wins",
        _ => {}
    };
    let _ = position.after(Step::Move(piece), note);
    format!("  {piece}: {}{notes}", course(step))
}
