//! Talks to an engine in text, and makes up games for the property tests.

use kyboi::Engine;
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub trait Talk {
    /// The text reply.
    fn ask(&mut self, line: &str) -> String;

    /// The text reply, which must not be an error.
    fn ok(&mut self, line: &str) -> String {
        let reply = self.ask(line);
        assert!(is_ok(&reply), "{line}: {reply}");
        reply
    }

    /// All that there is to know about the game in play.
    fn snapshot(&mut self) -> String {
        self.ask("state") + &self.ask("record")
    }

    fn legal(&mut self) -> Vec<String> {
        let state = self.ok("state");
        let legal = field(&state, "state", "legal").split_terminator(',');
        legal.map(String::from).collect()
    }

    /// Takes one of the legal actions, and returns it with its reply. `None` if the game is over.
    fn play(&mut self, choice: usize) -> Option<(String, String)> {
        let legal = self.legal();
        let action = legal.get(choice.checked_rem(legal.len())?)?;
        Some((action.clone(), self.ok(action)))
    }
}

impl Talk for Engine {
    fn ask(&mut self, line: &str) -> String {
        self.execute(line).unwrap().to_string()
    }
}

pub fn is_ok(reply: &str) -> bool {
    reply.lines().last() == Some("ok")
}

/// The value of `key` in each line of this `kind`.
pub fn fields<'a>(reply: &'a str, kind: &str, key: &str) -> Vec<&'a str> {
    let lines = reply
        .lines()
        .filter(|line| line.split(' ').next() == Some(kind));
    let value = |word: &'a str| word.strip_prefix(key)?.strip_prefix('=');
    lines
        .filter_map(|line| line.split(' ').find_map(value))
        .collect()
}

pub fn field<'a>(reply: &'a str, kind: &str, key: &str) -> &'a str {
    fields(reply, kind, key)[0]
}

/// A `new` command for any game, with any players and dice, and choices to play it with.
pub fn games() -> impl Strategy<Value = (String, Vec<usize>)> {
    let players = |bots: [&'static str; 4]| {
        let player = prop_oneof![Just("human"), select(bots.to_vec())];
        (player.clone(), player).prop_map(|(one, two)| format!("p1={one} p2={two}"))
    };
    let rules = (
        select(vec!["classic", "two-dice", "no-wipe", "big"]),
        1..=6,
        select(vec!["reach", "hold"]),
    );
    let pig = (
        1..60,
        rules,
        players(["hold7", "rolls2+chase5+race9", "random", "optimal"]),
    )
        .prop_map(|(target, (rules, bust, finish), players)| {
            format!("pig target={target} rules={rules} bust={bust} finish={finish} {players}")
        });
    // Few variants, so that the solutions stay in memory.
    let variant = select(vec!["", "spots=6 extra=goal", "spots=8 extra=none"]);
    let start = select(vec![
        "",
        "pieces=1@2,2@2+2,3@2+1,4@1,5@8,A@7,B@7+1,C@7+3,D@2+3,E@4",
    ]);
    let pente = (
        variant,
        start,
        players(["greedy", "greedy", "random", "optimal"]),
    )
        .prop_map(|(variant, start, players)| format!("pente {variant} {start} {players}"));
    // A new game is tried under its usual rules, without being named here.
    let capabilities = Engine::new().ok("capabilities");
    let names = fields(&capabilities, "game-type", "name");
    let names: Vec<String> = names.into_iter().map(String::from).collect();
    let listed = (
        select(names),
        players(["easy", "fair", "random", "optimal"]),
    )
        .prop_map(|(name, players)| format!("{name} {players}"));
    let table = (
        any::<u64>(),
        select(vec!["auto", "manual"]),
        select(vec!["1", "2", "random"]),
    );
    let new = (prop_oneof![pig, pente, listed], table).prop_map(|(game, (seed, dice, turn))| {
        format!("new {game} seed={seed} dice={dice} turn={turn}")
    });
    (new, proptest::collection::vec(0..420_usize, 0..60))
}

/// An engine in which the game has been started and the choices played.
pub fn played((new, choices): &(String, Vec<usize>)) -> Engine {
    let mut engine = Engine::new();
    engine.ok(new);
    for &choice in choices {
        engine.play(choice);
    }
    engine
}

/// `five`, `25`.
pub fn number_in_words(number: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words
        .split(' ')
        .nth(number)
        .map_or(number.to_string(), String::from)
}
