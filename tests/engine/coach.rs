//! Reasons, themes, levels and puzzles, against plain play by the rules.

use kyboi::{
    Bot, Engine, Grade, Lot, Pairing, Player, Solvable, Solver,
    game::{Action, Board, Die, Event, Game, Pente, Piece, Pig, Seat, Status, Step, Variant},
    reply::{Answer, Position, Rating, Story},
};

use crate::{
    pente_reasons::check_pente_reason,
    plain_pig::PlainPig,
    plain_solvers::placements,
    support::{Talk, field, fields},
};

const COUNTS: [&str; 5] = ["point", "extra-turn", "home", "force", "sacred"];

/// What each piece of `seat` would do with `die`: the points that it gains, and the square that it lands on.
pub fn tries(position: &Pente, seat: Seat, die: Die) -> Vec<(i32, u8)> {
    let rolled = Pente::new(position.variant(), *position.board(), seat, Some(die)).unwrap();
    let of = |&piece: &Piece| {
        let next = rolled.after(Step::Move(piece), |_| ()).ok()?;
        let gain = i32::from(next.score()[seat.index()]) - i32::from(rolled.score()[seat.index()]);
        Some((gain, next.board().place(piece).square()))
    };
    Piece::of(seat).iter().filter_map(of).collect()
}

/// The five counts after a move, each with its faces. A win leaves nothing but its point to count.
pub fn counts(position: &Pente, action: Action) -> [(usize, Vec<String>); 5] {
    let (Status::Turn(own) | Status::Won(own)) = position.status();
    let mut again = 0;
    let note = |event| again += usize::from(matches!(event, Event::ExtraTurn { .. }));
    let next = position.after(action.with_face(Die::ALL[0]), note).unwrap();
    let faces = |seat, counts: fn(&[(i32, u8)]) -> bool| {
        let faces = Die::ALL
            .into_iter()
            .filter(|&die| !next.legal().is_empty() && counts(&tries(&next, seat, die)));
        let faces: Vec<String> = faces.map(|die| die.to_string()).collect();
        (faces.len(), faces)
    };
    [
        (next.score()[own.index()].into(), Vec::new()),
        (again, Vec::new()),
        faces(own, |tries| tries.iter().any(|&(gain, _)| gain > 0)),
        faces(own.other(), |tries| {
            !tries.is_empty() && tries.iter().all(|&(gain, _)| gain < 0)
        }),
        faces(own, |tries| {
            tries
                .iter()
                .any(|&(gain, square)| gain >= 0 && square % 5 == 2)
        }),
    ]
}

fn recount_pente(boards: impl Iterator<Item = Board>) {
    let (mut engine, mut compared) = (Engine::new(), 0);
    let mut solver = Solver::new(&Pente::default()).unwrap();
    for (index, board) in boards.enumerate() {
        for (die, seat) in Die::ALL.map(|die| (die, Seat::BOTH[index % 2])) {
            let Ok(position) = Pente::new(Variant::STANDARD, board, seat, Some(die)) else {
                continue;
            };
            let pieces: Vec<String> = board
                .pieces()
                .map(|(piece, place)| format!("{piece}@{place}"))
                .collect();
            engine.ok(&format!(
                "new pente seed=1 turn={seat} die={die} pieces={}",
                pieces.join(",")
            ));
            let ratings: Vec<Rating> = solver.ratings(&position).unwrap().collect();
            for rating in ratings.iter().filter(|rating| rating.cost > 0.0) {
                let reply = engine.ok(&format!("why {}", rating.action));
                let [best, other] =
                    [ratings[0].action, rating.action].map(|action| counts(&position, action));
                let differing = (0..if best[0].0 == 5 { 1 } else { 5 })
                    .filter(|&count| best[count].0 != other[count].0);
                let line = |count: usize| {
                    let side = |key, (size, faces): &(usize, Vec<String>)| match count {
                        0 | 1 => format!("{key}={size}"),
                        _ => format!("{key}={size} {key}-faces={}", faces.join(",")),
                    };
                    format!(
                        "count name={} {} {}",
                        COUNTS[count],
                        side("best", &best[count]),
                        side("other", &other[count])
                    )
                };
                let given: Vec<&str> = reply
                    .lines()
                    .filter(|line| line.starts_with("count "))
                    .collect();
                assert_eq!(
                    given,
                    differing.clone().map(line).collect::<Vec<_>>(),
                    "{position:?}"
                );
                let first = differing
                    .clone()
                    .find(|&count| best[count].0 > other[count].0);
                assert_eq!(
                    field(&reply, "reason", "theme"),
                    first.map_or("other", |count| COUNTS[count])
                );
                // Checking the sentences takes much longer than checking the counts.
                if index % 5 == 0 {
                    check_pente_reason(&position, ratings[0].action, rating, &reply);
                }
                compared += 1;
            }
        }
    }
    assert!(compared > 1000);
}

#[test]
fn why_gives_the_counts_that_playing_gives_in_some_positions() {
    recount_pente(placements(10).into_iter().step_by(151));
}

#[test]
#[ignore = "part of the longer run"]
fn why_gives_the_counts_that_playing_gives_in_every_position() {
    recount_pente(placements(10).into_iter());
}

#[test]
fn why_gives_the_stakes_that_a_plain_solver_gives() {
    const TARGET: usize = 60;
    let (plain, mut engine) = (
        PlainPig::solve(kyboi::game::Rules::Classic, 1, TARGET),
        Engine::new(),
    );
    let bank = |mine: usize, theirs, total: usize| 1.0 - plain.value(theirs, mine + total, 0);
    let holds = |mine, theirs, total: usize| {
        let gains: f64 = (2..=6)
            .map(|pips| plain.value(mine, theirs, total + pips))
            .sum();
        bank(mine, theirs, total) > (bank(mine, theirs, 0) + gains) / 6.0 + 1e-9
    };
    for draw in 0..3000 {
        let (mine, theirs) = (draw % 41, draw % 59);
        let total = 2 + draw % (TARGET - mine - 2);
        engine.ok(&format!(
            "new pig target={TARGET} p2=human turn=2 score={theirs},{mine} total={total}"
        ));
        let reply = engine.ok("why");
        let first = |theirs, from, hold| {
            (from..TARGET - mine).find(|&total| holds(mine, theirs, total) == hold)
        };
        let change = first(theirs, total + 1, !holds(mine, theirs, total));
        for (key, total) in [
            ("change", change),
            ("hold", first(theirs, 2, true)),
            ("level", first(mine, 2, true)),
        ] {
            assert_eq!(
                fields(&reply, "stakes", key)
                    .first()
                    .map(|it| it.parse().unwrap()),
                total,
                "{key}: {reply}"
            );
        }
        for (key, total) in [("bust", 0), ("bank", total)] {
            let given: f64 = field(&reply, "stakes", key).parse().unwrap();
            assert!((given - bank(mine, theirs, total)).abs() < 1e-6, "{reply}");
        }
    }
}

/// In games of perfect play, where two moves differ in one count alone.
#[test]
#[ignore = "part of the longer run"]
fn each_variant_gives_only_counts_that_mostly_name_the_better_move() {
    for spots in 5..=10 {
        for extra in ["both", "goal", "none"] {
            let mut engine = Engine::new();
            let (mut right, mut all, mut is_given) = ([0.0; 5], [0.0; 5], [false; 5]);
            for seed in 0..250 {
                engine.ok(&format!(
                    "new pente spots={spots} extra={extra} seed={seed}"
                ));
                for _ in 0..200 {
                    let reply = engine.execute("go").unwrap();
                    let Ok(Answer::Story(Story { state, .. })) = reply.outcome() else {
                        break;
                    };
                    let Position::Pente(position) = state.position else {
                        unreachable!()
                    };
                    let ratings: Vec<Rating> = Solver::new(&position)
                        .unwrap()
                        .ratings(&position)
                        .unwrap()
                        .collect();
                    if ratings.len() < 2 {
                        continue;
                    }
                    for name in fields(&engine.ok("why"), "count", "name") {
                        is_given[COUNTS.iter().position(|&count| count == name).unwrap()] = true;
                    }
                    let sizes: Vec<_> = ratings
                        .iter()
                        .map(|rating| counts(&position, rating.action).map(|(size, _)| size))
                        .collect();
                    for (one, other) in
                        (0..sizes.len()).flat_map(|other| (0..other).map(move |one| (one, other)))
                    {
                        let differing: Vec<usize> = (0..5)
                            .filter(|&count| sizes[one][count] != sizes[other][count])
                            .collect();
                        if let ([count], true) =
                            (&differing[..], ratings[one].win - ratings[other].win > 1e-9)
                        {
                            all[*count] += 1.0;
                            right[*count] += f64::from(sizes[one][*count] > sizes[other][*count]);
                        }
                    }
                }
            }
            for count in (0..5).filter(|&count| is_given[count] && (all[count] > 0.0 || spots < 7))
            {
                let share = right[count] / all[count];
                assert!(
                    share > 0.62,
                    "{} at spots={spots} extra={extra}: {share}",
                    COUNTS[count]
                );
            }
        }
    }
}

#[test]
#[ignore = "part of the longer run"]
fn pente_has_a_ladder_and_themes_cover_what_greedy_loses() {
    let start = Pente::default();
    let bot = |name| Bot::named(name, &start).unwrap();
    let win = |name| {
        Pairing::alternating(start, bot(name), bot("perfect"))
            .unwrap()
            .odds()
            .unwrap()
            .win
    };
    assert!((0.2..0.3).contains(&win("easy")) && win("hard") >= 0.48);
    let grade = Grade::of(bot("greedy"), &start).unwrap();
    let loss = |other: bool| {
        grade
            .themes
            .iter()
            .filter(|it| (it.name == "other") == other)
            .map(|it| it.loss)
            .sum::<f64>()
    };
    assert!(
        loss(false) >= 0.85 * grade.loss && (loss(false) + loss(true) - grade.loss).abs() < 1e-9
    );
}

/// Whether `fair` solves the puzzle, and its answer.
fn judged<G: Solvable>(position: G) -> (bool, Action) {
    let ratings: Vec<Rating> = Solver::new(&position)
        .unwrap()
        .ratings(&position)
        .unwrap()
        .collect();
    assert!(
        ratings.iter().all(|it| it.cost == 0.0 || it.cost >= 0.01)
            && ratings.iter().any(|it| it.cost > 0.0)
    );
    let fair = Bot::named("fair", &position)
        .unwrap()
        .choose(&position, Lot::new(0));
    (
        ratings.iter().any(|it| it.action == fair && it.cost == 0.0),
        ratings[0].action,
    )
}

fn puzzles(game: &str) -> Vec<(bool, Action)> {
    let of = |seed| match Engine::new()
        .execute(&format!("puzzle {game} seed={seed}"))
        .unwrap()
        .outcome()
    {
        Ok(Answer::Story(Story { state, .. })) => match state.position {
            Position::Pig(position) => judged::<Pig>(position),
            Position::Pente(position) => judged(position),
            _ => unreachable!(),
        },
        reply => panic!("{reply:?}"),
    };
    (0..200).map(of).collect()
}

#[test]
fn puzzles_mostly_fool_a_fair_player_and_have_no_usual_answer() {
    let [pig, pente] = ["pig", "pente"].map(puzzles);
    for puzzles in [&pig, &pente] {
        let solved = puzzles.iter().filter(|(is_solved, _)| *is_solved).count();
        println!("fair solves {solved}");
        assert!((1..=100).contains(&solved));
    }
    let rolls = pig
        .iter()
        .filter(|(_, answer)| *answer == Action::Roll)
        .count();
    println!("{rolls} rolls");
    assert!((67..=133).contains(&rolls));
}

#[test]
fn a_puzzle_invites_the_mistake_of_its_theme() {
    let mut engine = Engine::new();
    let capabilities = engine.ok("capabilities");
    let games = fields(&capabilities, "theme-type", "game");
    for (game, theme) in games
        .into_iter()
        .zip(fields(&capabilities, "theme-type", "name"))
    {
        for seed in (0..3).filter(|_| theme != "other") {
            engine.ok(&format!("puzzle {game} theme={theme} seed={seed}"));
            let replies: String = engine
                .legal()
                .iter()
                .map(|action| engine.ok(&format!("why {action}")))
                .collect();
            assert!(
                fields(&replies, "reason", "theme").contains(&theme),
                "{replies}"
            );
        }
    }
}

#[test]
fn words_only_add_text() {
    let mut engines = [Engine::new(), Engine::new().with_words()];
    for line in [
        "new pente seed=3 p2=easy names=Ann,Bob",
        "roll",
        "moves",
        "go random",
        "go",
        "go",
        "undo",
        "resign",
        "review all",
        "capabilities",
    ] {
        let [plain, told] = engines.each_mut().map(|engine| engine.ok(line));
        assert!(
            plain
                .lines()
                .eq(told.lines().filter(|line| !line.starts_with('|')))
                && told.len() > plain.len(),
            "{told}"
        );
    }
}
