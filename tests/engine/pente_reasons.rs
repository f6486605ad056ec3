//! Every sentence of a reason in Pente Grammai is one that plain play by the rules shows to be true.

use kyboi::{
    Engine, Solver,
    game::{Action, Die, Game, Pente, Piece, Seat, Step},
    reply::{Answer, Position, Rating, Story},
};

use crate::{
    coach::{counts, tries},
    support::{Talk, number_in_words, reason},
};

/// What can be seen on the board after one move.
struct Seen {
    piece: Piece,
    /// How many more of the mover's pieces are on its goal.
    gain: i32,
    wins: bool,
    earns_turn: bool,
    to_goal: Vec<String>,
    forcing: Vec<String>,
    /// The faces that reach a sacred line from elsewhere than the goal, and from anywhere.
    to_line: Vec<String>,
    to_line_from_anywhere: Vec<String>,
    nearer: Vec<String>,
    blocked_squares: usize,
    leaves_room: bool,
}

fn goal(seat: Seat) -> u8 {
    [2, 7][seat.index()]
}

fn seen(position: &Pente, action: Action) -> Seen {
    let Action::Move(piece) = action else {
        panic!("{action} is no move");
    };
    let mover = piece.owner();
    let rival = mover.other();
    let next = position.after(Step::Move(piece), |_| ()).unwrap();
    let wins = next.legal().is_empty();
    let [
        (score, _),
        (turns, _),
        (_, to_goal),
        (_, forcing),
        (_, to_line),
    ] = counts(position, action);
    let faces = |counts: &dyn Fn(u8, u8) -> bool| {
        let does = |die: &Die| {
            tries(&next, mover, *die)
                .iter()
                .any(|&(_, to)| counts(die.pips(), to))
        };
        let faces = Die::ALL.into_iter().filter(|die| !wins && does(die));
        faces.map(|die| die.to_string()).collect()
    };
    let squares = |seat| {
        Vec::from_iter(
            Piece::of(seat)
                .iter()
                .map(|&it| next.board().place(it).square()),
        )
    };
    // Whether a piece of the other side, walking to its goal, comes over the square.
    let is_on_the_way = |square: u8| {
        squares(rival).into_iter().any(|from| {
            let mut walk = (from..)
                .map(|at| at % 10)
                .take_while(|&at| at != goal(rival));
            walk.any(|at| at == square)
        })
    };
    let own = squares(mover);
    let parked = own.iter().filter(|&&square| square == goal(rival)).count();
    Seen {
        piece,
        gain: score as i32 - i32::from(position.score()[mover.index()]),
        wins,
        earns_turn: turns > 0,
        to_goal,
        forcing,
        to_line,
        to_line_from_anywhere: faces(&|_, to| to % 5 == 2),
        nearer: faces(&|pips, to| (0..pips).all(|back| (to + 9 - back) % 10 != goal(mover))),
        blocked_squares: own
            .iter()
            .filter(|&&it| it % 5 != 2 && is_on_the_way(it))
            .count(),
        leaves_room: parked + 5 <= position.variant().spots().into(),
    }
}

/// Each true way to name some faces.
fn phrases(faces: &[String]) -> Vec<String> {
    match faces {
        [] => vec!["no roll".into()],
        [only] => vec![format!("a roll of {only}"), "one roll in six".into()],
        [_, _, _, _, _, _] => vec!["any roll".into()],
        [first @ .., last] => vec![
            format!("a roll of {} or {last}", first.join(", ")),
            format!("{} rolls in six", number_in_words(faces.len())),
        ],
    }
}

/// Each true way to say that more rolls do something after the best move.
fn more_rolls(pieces: [Piece; 2], more: &[String], fewer: &[String], does: &str) -> Vec<String> {
    let [best, other] = pieces;
    let only = if fewer.is_empty() { "" } else { "only " };
    let mut facts = Vec::new();
    if more.len() > fewer.len() {
        for more in phrases(more) {
            facts.extend(phrases(fewer).iter().map(|fewer| {
                format!("After moving piece {best}, {more} would {does}. After moving piece {other}, {only}{fewer} would")
            }));
        }
    }
    facts
}

/// All that is true and favours the best move.
fn facts_in_favour(best: &Seen, other: &Seen) -> Vec<String> {
    let pieces @ [b, o] = [best.piece, other.piece];
    let mover = b.owner();
    let rival = mover.other();
    let squares = format!(
        "{} square{}",
        best.blocked_squares,
        if best.blocked_squares == 1 { "" } else { "s" }
    );
    let fewer = match other.blocked_squares {
        0 => "none".into(),
        count => format!("only {count}"),
    };
    let claims = [
        (best.wins, format!("Moving piece {b} wins the game")),
        (
            best.gain > 0 && other.gain == 0,
            format!("Piece {b} can reach the goal now, and piece {o} cannot"),
        ),
        (
            best.gain > 0 && other.gain < 0,
            format!("Piece {b} can reach the goal now, and piece {o} would leave it"),
        ),
        (
            best.gain == 0 && other.gain < 0,
            format!("Piece {o} is already on the goal. Moving piece {b} lets it stay there"),
        ),
        (
            best.earns_turn && !other.earns_turn,
            format!("Moving piece {b} earns another turn, and moving piece {o} does not"),
        ),
        (
            !best.leaves_room && other.leaves_room,
            format!(
                "After moving piece {b}, player {rival}'s goal has no room for all five pieces. After moving piece {o}, it has"
            ),
        ),
        (
            best.blocked_squares > other.blocked_squares,
            format!(
                "After moving piece {b}, player {mover}'s pieces block {squares} on player {rival}'s way to the goal. \
                After moving piece {o}, they block {fewer}"
            ),
        ),
    ];
    let mut facts = true_ones(claims);
    let force = format!("force one of player {rival}'s pieces off the goal");
    facts.extend(more_rolls(
        pieces,
        &best.to_goal,
        &other.to_goal,
        "take a piece to the goal",
    ));
    facts.extend(more_rolls(pieces, &best.forcing, &other.forcing, &force));
    facts.extend(more_rolls(
        pieces,
        &best.nearer,
        &other.nearer,
        "take a piece nearer to the goal",
    ));
    facts
}

/// The same about turns from the next roll, where either line earns one.
fn facts_on_turns(best: &Seen, other: &Seen) -> Vec<String> {
    let facts = more_rolls(
        [best.piece, other.piece],
        &best.to_line,
        &other.to_line,
        "earn another turn",
    );
    let ending = if other.to_line == other.to_line_from_anywhere {
        ""
    } else {
        ", unless a piece leaves the goal"
    };
    facts.into_iter().map(|fact| fact + ending).collect()
}

fn true_ones(claims: impl IntoIterator<Item = (bool, String)>) -> Vec<String> {
    let claims = claims.into_iter().filter(|(is_true, _)| *is_true);
    claims.map(|(_, claim)| claim).collect()
}

/// Checks the `reply` to `why`, and says whether it gives a fact and admits to nothing.
pub fn check_pente_reason(position: &Pente, best: Action, worse: &Rating, reply: &str) -> bool {
    let text = reason(reply).join(". ");
    let best = seen(position, best);
    let other = seen(position, worse.action);
    let [b, o] = [best.piece, other.piece];
    let is_close = worse.cost < 0.01;
    let mut facts = facts_in_favour(&best, &other);
    if position.variant().extra() == kyboi::game::Extra::Both {
        facts.extend(facts_on_turns(&best, &other));
    }
    let endings = true_ones([
        (true, String::new()),
        (
            best.gain < 0,
            format!(". Here it even pays to take piece {b} off the goal"),
        ),
        (
            other.gain > 0,
            format!(". Piece {o} could reach the goal now, but that can wait"),
        ),
        (
            other.earns_turn && !best.earns_turn,
            format!(". The extra turn from piece {o} is worth less here"),
        ),
        (is_close, ". Still, it is close".into()),
        (!is_close, ". The rest of the reason lies deeper".into()),
    ]);
    let admission = if is_close {
        "It is close, and nothing simple on the board decides it"
    } else {
        "Nothing simple on the board shows why: the reason lies deeper"
    };
    let is_told = |fact: &String| {
        text.strip_prefix(fact)
            .is_some_and(|rest| endings.iter().any(|it| it == rest))
    };
    assert!(
        text == admission || facts.iter().any(is_told),
        "{position:?}: {text}"
    );
    !text.contains("close") && !text.contains("deeper")
}

/// Checks every reason in some games, and gives the share of hints that a fact explains.
fn explained_share(variant: &str, games: u64) -> f64 {
    let mut engine = Engine::new();
    let mut solver = None;
    let mut hints = Vec::new();
    for seed in 0..games {
        engine.ok(&format!("new pente {variant} seed={seed}"));
        for _ in 0..150 {
            let reply = engine.execute("go fair").unwrap();
            let Ok(Answer::Story(Story { state, .. })) = reply.outcome() else {
                break;
            };
            let Position::Pente(position) = state.position else {
                unreachable!()
            };
            let solver = solver.get_or_insert_with(|| Solver::new(&position).unwrap());
            let ratings: Vec<Rating> = solver.ratings(&position).unwrap().collect();
            for (rank, worse) in ratings.iter().filter(|it| it.cost > 0.0).enumerate() {
                let reply = engine.ok(&format!("why {}", worse.action));
                let is_explained = check_pente_reason(&position, ratings[0].action, worse, &reply);
                hints.extend((rank == 0).then_some(is_explained));
            }
        }
    }
    assert!(hints.len() > 50);
    hints.iter().filter(|&&it| it).count() as f64 / hints.len() as f64
}

#[test]
fn a_fact_on_the_board_explains_nearly_every_hint() {
    let share = explained_share("", 100);
    assert!(share > 0.94, "{share}");
}

#[test]
fn reasons_are_true_in_the_variants() {
    for variant in ["spots=6 extra=goal", "spots=8 extra=none"] {
        explained_share(variant, 10);
    }
}
