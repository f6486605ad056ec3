//! The menu: what to play, and against whom.

use super::{
    arguments::{Options, RULES, sets_of_rules},
    console::Console,
    game_list::ago,
    input::Handled,
    practice, series,
};
use crate::{
    base::{
        HUMAN, Kind, Level, MAX_NAME, NAMES, Names, Seat, WIDTH,
        text::{number, sentence, wrapped},
    },
    cli::{
        kept_games::{KeptGame, is_unfinished},
        terminal::{ProgramError, Shown},
    },
    games::{Position, games},
    protocol::Command,
    study::practice::GAMES,
};

const HELP: &str =
    "Type one of the numbers and press Enter, or quit to leave. In a game, help gives its rules.";

/// One row of a menu.
struct MenuItem<T> {
    /// It may be typed in place of the row's number.
    word: &'static str,
    text: String,
    value: T,
}

impl<T> MenuItem<T> {
    fn new(word: &'static str, text: impl Into<String>, value: T) -> Self {
        let text = text.into();
        Self { word, text, value }
    }
}

enum Wish {
    Continue(KeptGame),
    Game(Position),
    Practice,
    OtherRules(Position),
}

pub(crate) fn show(console: &mut Console) -> Shown {
    let mut items = Vec::new();
    if let Some(kept) = unfinished(GAMES, console) {
        let title = kept.game.state().position.info().title;
        let (when, scores) = (ago(kept.when), kept.scores());
        let text = format!("Go on with {title} from {when} ({scores})");
        items.push(MenuItem::new("continue", text, Wish::Continue(kept)));
    }
    for game in games() {
        let text = format!("{}: {}", game.info().title, game.info().teaser);
        items.push(MenuItem::new(game.info().name, text, Wish::Game(game)));
    }
    let practice = "Practice: your own mistakes again, and puzzles like them";
    items.push(MenuItem::new("practice", practice, Wish::Practice));
    for game in games() {
        if let [_usual, others @ ..] = sets_of_rules(game) {
            let labels: Vec<&str> = others.iter().map(|rules| rules.label).collect();
            let title = game.info().title;
            let text = format!("{title} with other rules: {}", labels.join(" / "));
            items.push(MenuItem::new(RULES, text, Wish::OtherRules(game)));
        }
    }
    match choose("What would you like to play?", items, 0, console)? {
        Wish::Continue(kept) => series::resume(&kept.path, console),
        Wish::Game(game) => set_up(game, Options::new(), console),
        Wish::Practice => practice::run(&[], console),
        Wish::OtherRules(game) => {
            let rules = ask_rules(game, console)?;
            set_up(game, vec![(RULES.into(), rules.into())], console)
        }
    }
}

/// The latest unfinished game among so many.
pub(crate) fn unfinished(among: usize, console: &mut Console) -> Option<KeptGame> {
    let mut latest = console.kept.games(&console.engine).take(among);
    latest.find(|kept| is_unfinished(&*kept.game))
}

fn ask_rules(game: Position, console: &mut Console) -> Result<&'static str, ProgramError> {
    let others = sets_of_rules(game).iter().skip(1);
    let items = others.map(|rules| {
        let text = format!("{}. {}", rules.label, rules.meaning);
        MenuItem::new(rules.word, text, rules.word)
    });
    choose("Which rules?", items.collect(), 0, console)
}

fn set_up(game: Position, mut options: Options, console: &mut Console) -> Shown {
    let mut items = Vec::new();
    for level in Level::ALL.iter().map(|level| level.as_str()) {
        let text = format!("You against the computer: {level}");
        items.push(MenuItem::new(level, text, level));
    }
    items.push(MenuItem::new("people", "Two people", HUMAN));
    let opponent = choose("Who plays?", items, Level::Fair as usize, console)?;
    options.push((game.info().seats[1].name.into(), opponent.into()));
    if opponent == HUMAN {
        let names = [ask_name(Seat::One, console)?, ask_name(Seat::Two, console)?];
        if names != Seat::BOTH.map(unnamed) {
            options.push((NAMES.name.into(), Names.show(names).to_string()));
        }
    }
    if !console.wants_tutor {
        console.wants_tutor = console.confirm("Should a tutor warn of costly mistakes")?;
    }
    console.screen.gap()?;
    series::play(game, options, console)
}

fn unnamed(seat: Seat) -> String {
    format!("Player {seat}")
}

fn ask_name(seat: Seat, console: &mut Console) -> Result<String, ProgramError> {
    let question = format!("Player {seat}'s name (Enter for none)? ");
    console.ask(&question, |answer, console| {
        let name = answer.words.join(" ");
        if name.is_empty() {
            return Ok(Handled::Answered(unnamed(seat)));
        }
        match Names::check(&name) {
            Ok(name) => Ok(Handled::Answered(name)),
            // The engine's advice is on how to write a name in a command.
            Err(error) => console.say_and_ask_again(&format!(
                "{} A name has up to {MAX_NAME} letters, digits, spaces or any of _ - . '",
                sentence(&error.cause())
            )),
        }
    })
}

/// Lists `items`, and takes the number of one, its word, or Enter for the `usual` one.
fn choose<T>(
    heading: &str,
    mut items: Vec<MenuItem<T>>,
    usual: usize,
    console: &mut Console,
) -> Result<T, ProgramError> {
    const INDENT: &str = "     ";
    console.screen.paragraph(heading)?;
    for (number, item) in (1..).zip(&items) {
        let text = wrapped(&item.text, WIDTH - INDENT.len()).join(&format!("\n{INDENT}"));
        console.screen.put(&format!("  {number}  {text}\n"))?;
    }
    let question = format!("Your choice (1-{}, Enter for {})? ", items.len(), usual + 1);
    let index = console.ask(&question, |answer, console| {
        let Some(word) = answer.words.first() else {
            return Ok(Handled::Answered(usual));
        };
        if let Some(Command::Help(_)) = answer.command() {
            return console.say_and_ask_again(HELP);
        }
        let is_meant = |&index: &usize| {
            number(word) == Some(index + 1) || word.eq_ignore_ascii_case(items[index].word)
        };
        Ok((0..items.len()).find(is_meant).into())
    })?;
    console.screen.gap()?;
    Ok(items.swap_remove(index).value)
}
