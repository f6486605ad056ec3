//! Every sentence of a reason in Pente Grammai, read as a pupil would read it and checked by playing it out.

use kyboi::{
    Engine, Solver,
    game::{Action, Die, Event, Game, Pente, Piece, Seat, Step},
    reply::{Answer, Position, Rating, Story},
};

use crate::{
    reader::{admits_to_no_reason, blanks, median, number, reason, whole_why, word_count},
    support::Talk,
};

/// A move that has been played, and what anybody at the board would see of it.
struct Played {
    piece: Piece,
    next: Pente,
    /// How many more of the mover's pieces are on its goal.
    gain: i32,
    wins: bool,
    earns_turn: bool,
    comes_nearer: bool,
}

fn goal(seat: Seat) -> u8 {
    [2, 7][seat.index()]
}

/// The squares over which `piece` has yet to go, with the one that it is on.
fn way_to_goal(position: &Pente, piece: Piece) -> Vec<u8> {
    let onwards = (position.board().place(piece).square()..).map(|square| square % 10);
    let way = onwards.take_while(|&square| square != goal(piece.owner()));
    way.collect()
}

impl Played {
    /// `None` if the piece cannot move.
    fn of(position: &Pente, piece: Piece) -> Option<Self> {
        let mut events = Vec::new();
        let next = position.after(Step::Move(piece), |it| events.push(it));
        let next = next.ok()?;
        let score = |position: &Pente| i32::from(position.score()[piece.owner().index()]);
        Some(Self {
            piece,
            next,
            gain: score(&next) - score(position),
            wins: matches!(events[..], [.., Event::Won { .. }]),
            earns_turn: matches!(events[..], [.., Event::ExtraTurn { .. }]),
            comes_nearer: way_to_goal(&next, piece).len() < way_to_goal(position, piece).len(),
        })
    }

    /// The faces that would next do what the words say.
    fn faces_that(&self, does: &str) -> Vec<usize> {
        let mover = self.piece.owner();
        let moves = |seat, die| {
            let rolled = Pente::new(self.next.variant(), *self.next.board(), seat, Some(die));
            let rolled = rolled.unwrap();
            let pieces = Piece::of(seat).iter();
            Vec::from_iter(pieces.filter_map(|&piece| Self::of(&rolled, piece)))
        };
        let force = format!(
            "force player {} to move a piece off the goal",
            mover.other()
        );
        let is_done_by = |it: &Self| match does {
            "take a piece to the goal" => it.gain > 0,
            "take a piece nearer to the goal" => it.comes_nearer,
            "earn another turn" => it.earns_turn,
            "earn another turn without leaving the goal" => it.earns_turn && it.gain >= 0,
            "win or earn another turn" => it.wins || it.earns_turn,
            "win, or earn another turn without leaving the goal" => {
                it.wins || (it.earns_turn && it.gain >= 0)
            }
            _ => panic!("no reader knows what it is to {does}"),
        };
        let does_it = |&die: &Die| {
            if does == force {
                let moves = moves(mover.other(), die);
                !moves.is_empty() && moves.iter().all(|it| it.gain < 0)
            } else {
                moves(mover, die).iter().any(is_done_by)
            }
        };
        let faces = Die::ALL.into_iter().filter(does_it);
        faces.map(|die| die.pips().into()).collect()
    }

    /// Checks that the `named` rolls, and no others, do what the words say. Returns how many they are.
    fn check_rolls(&self, named: &str, does: &str) -> usize {
        let faces = self.faces_that(does);
        let named = named.trim_start_matches("only ");
        if let Some(list) = named.strip_prefix("a roll of ") {
            let list = list.replace(" or ", ", ");
            assert_eq!(Vec::from_iter(list.split(", ").map(number)), faces);
        } else {
            let (count, _) = named.split_once(" roll").expect(named);
            assert_eq!(number(&count.replace("any", "six")), faces.len());
        }
        faces.len()
    }

    fn squares(&self) -> [u8; 5] {
        let pieces = Piece::of(self.piece.owner());
        std::array::from_fn(|at| self.next.board().place(pieces[at]).square())
    }

    /// The ordinary squares that the mover holds on the way of any piece of the other side.
    fn blocked_squares(&self) -> usize {
        let rivals = Piece::of(self.piece.owner().other()).iter();
        let ways: Vec<u8> = rivals.flat_map(|&it| way_to_goal(&self.next, it)).collect();
        let squares = self.squares().into_iter();
        squares
            .filter(|it| it % 5 != 2 && ways.contains(it))
            .count()
    }

    /// Whether the other side's goal has room for all its pieces.
    fn leaves_room(&self) -> bool {
        let goal = goal(self.piece.owner().other());
        let parked = self.squares().into_iter().filter(|&it| it == goal).count();
        parked + 5 <= self.next.variant().spots().into()
    }
}

/// Checks that the fact is true, and favours the best move.
fn check_fact(fact: &str, best: &Played, other: &Played) {
    let [b, o] = [best.piece, other.piece];
    let [mover, rival] = [b.owner(), b.owner().other()];
    let rolls = format!("After moving piece {b}, _ would _. After moving piece {o}, _ would");
    let blocks = format!(
        "After moving piece {b}, player {mover}'s pieces block _ _ on player {rival}'s way to the goal. \
        After moving piece {o}, they block _"
    );
    if let Some([more, does, fewer]) = blanks(fact, &rolls) {
        assert!(best.check_rolls(more, does) > other.check_rolls(fewer, does));
    } else if let Some([more, _, fewer]) = blanks(fact, &blocks) {
        let fewer = fewer.replace("none", "0").replace("only ", "");
        let said = [number(more), number(&fewer)];
        assert_eq!(said, [best, other].map(Played::blocked_squares));
        assert!(said[0] > said[1]);
    } else {
        let no_room = format!(
            "After moving piece {b}, player {rival}'s goal has no room for all five pieces. After moving piece {o}, it has"
        );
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
            (!best.leaves_room() && other.leaves_room(), no_room),
        ];
        assert!(claims.contains(&(true, fact.into())));
    }
}

/// Checks the `reply` to `why`.
pub fn check_pente_reason(position: &Pente, best: Action, worse: &Rating, reply: &str) {
    println!("{position:?}\n{reply}");
    let [best, other] = [best, worse.action].map(|action| match action {
        Action::Move(piece) => Played::of(position, piece).unwrap(),
        _ => panic!("{action} is no move"),
    });
    let [b, o] = [best.piece, other.piece];
    let is_close = worse.cost < 0.01;
    let endings = [
        (
            best.gain < 0,
            format!("Here it even pays to take piece {b} off the goal"),
        ),
        (
            other.gain > 0,
            format!("Piece {o} could reach the goal now, but that can wait"),
        ),
        (
            other.earns_turn && !best.earns_turn,
            format!("The extra turn from piece {o} is worth less here"),
        ),
        (is_close, "Still, it is close".into()),
        (!is_close, "The rest of the reason lies deeper".into()),
    ];
    let mut sentences = reason(reply);
    sentences.pop_if(|last| endings.contains(&(true, last.to_string())));
    match sentences[..] {
        ["It is close, and nothing simple on the board decides it"] => assert!(is_close),
        ["Nothing simple on the board shows why: the reason lies deeper"] => assert!(!is_close),
        _ => check_fact(&sentences.join(". "), &best, &other),
    }
}

/// Checks every reason in some games, and gives the text of each `why` that is about the next best move.
fn checked_reasons(variant: &str, games: u64) -> Vec<String> {
    let mut engine = Engine::new();
    let mut solver = None;
    let mut texts = Vec::new();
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
                check_pente_reason(&position, ratings[0].action, worse, &reply);
                texts.extend((rank == 0).then(|| whole_why(&reply).into()));
            }
        }
    }
    assert!(texts.len() > 50);
    texts
}

#[test]
fn a_short_fact_on_the_board_explains_nearly_every_hint() {
    let texts = checked_reasons("", 100);
    let unexplained = texts.iter().filter(|it| admits_to_no_reason(it)).count();
    assert!(100 * unexplained < 6 * texts.len(), "{unexplained}");
    assert!(median(texts.iter().map(|it| word_count(it)).collect()) <= 45);
}

#[test]
fn reasons_are_true_in_some_variants() {
    for variant in ["spots=6 extra=goal", "spots=8 extra=none"] {
        checked_reasons(variant, 10);
    }
}

#[test]
#[ignore = "part of the longer run"]
fn reasons_are_true_in_every_variant() {
    for spots in 5..=10 {
        for extra in ["both", "goal", "none"] {
            checked_reasons(&format!("spots={spots} extra={extra}"), 40);
        }
    }
}

#[test]
fn rolls_that_earn_a_turn_are_told_apart_from_a_5_that_leaves_the_goal() {
    let mut engine = Engine::new();
    engine.ok("new pente die=2 pieces=1@2,2@2+1,3@6,4@2+2,5@7+3,A@3,B@7,C@5,D@7+1,E@7+2");
    let reply = engine.ok("why");
    let said = "a roll of 1, 3 or 6 would earn another turn without leaving the goal.";
    assert!(reply.contains(said), "{reply}");
}

#[test]
fn on_short_lines_a_plain_fact_is_still_given_as_part_of_the_reason() {
    let mut engine = Engine::new();
    engine.ok("new pente spots=6 extra=goal die=3 pieces=1@2+1,2@2+3,3@2+4,4@2+2,5@3,A@0,B@7+1,C@7+3,D@7+2,E@7");
    let reply = engine.ok("why");
    assert_eq!(reason(&reply)[0], "Piece 1 is already on the goal");
    assert!(admits_to_no_reason(&reply));
}
