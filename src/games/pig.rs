//! Pig in the protocol: its options, fields and drawing.

use unicode_width::UnicodeWidthStr;

use super::{
    info::{GameInfo, Scene},
    list::{ListedGame, Position},
    options::{HUMAN, ThemeOpt, player},
};
use crate::{
    coach::CoachGame,
    error::{Error, Fault},
    fields::{Fields, Ink, Row},
    game::{Finish, Game, Pig, Seat, Status},
    syntax::{Choice, Integer, MAX_NAME, Opt, Pair, Settings},
    text::fitted,
};

pub(crate) const TARGET: Opt<Integer<u16>> = Opt::new(
    "target",
    Integer(1, Pig::MAX_TARGET),
    Some(Pig::STANDARD_TARGET),
    "the points that win",
);

const FINISH: Opt<Choice<Finish>> = Opt::new(
    "finish",
    Choice(&[("reach", Finish::Reach), ("hold", Finish::Hold)]),
    Some(Finish::Reach),
    "whether a win must be banked",
);

const SCORE: Opt<Pair> = Opt::new(
    "score",
    Pair(Pig::MAX_TARGET),
    Some([0, 0]),
    "the banked points",
);

const TOTAL: Opt<Integer<u16>> = Opt::new(
    "total",
    Integer(0, Pig::MAX_TOTAL),
    Some(0),
    "the turn total",
);

/// The columns that a name and a full bar share.
const LANE: usize = 44;

impl ListedGame for Pig {
    const INFO: &GameInfo = &GameInfo {
        name: "pig",
        aliases: &[],
        title: "Pig",
        seats: [
            player(Seat::One, Some(HUMAN)),
            player(Seat::Two, Some("hold20")),
        ],
        rule_options: &[&TARGET, &FINISH],
        position_options: &[&SCORE, &TOTAL],
        themes: ThemeOpt(Self::THEMES),
        has_policy: true,
    };

    fn position(self) -> Position {
        Position::Pig(self)
    }

    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error> {
        let (target, score) = (settings.get(&TARGET)?, settings.get(&SCORE)?);
        let finish = settings.get(&FINISH)?;
        let kind = match finish {
            Finish::Reach => Integer(0, Self::MAX_TARGET),
            Finish::Hold => TOTAL.kind,
        };
        let total = settings.get(&Opt { kind, ..TOTAL })?;
        Ok(Self::with_finish(target, finish, turn, score, total).map_err(Fault::from)?)
    }

    fn rule_fields(&self, out: &mut impl Fields) {
        TARGET.write(self.target(), out);
        if self.finish() == Finish::Hold {
            FINISH.write(Finish::Hold, out);
        }
    }

    #[inline]
    fn position_fields(&self, out: &mut impl Fields) {
        SCORE.write(self.score(), out);
        TOTAL.write(self.total(), out);
    }

    fn draw(&self, scene: Scene) -> Vec<Row> {
        let (narrator, captioned) = (scene.narrator, scene.captioned);
        let names =
            Seat::BOTH.map(|seat| fitted(&narrator.opening(&narrator.name(seat)), MAX_NAME));
        let indent = names[0].width().max(names[1].width());
        let track = LANE - indent;
        let target = self.target();
        let cells = |points: u16| (usize::from(points.min(target)) * track).div_ceil(target.into());
        let lane = |seat: Seat| {
            let score = self.score()[seat.index()];
            let moving = self.status() == Status::Turn(seat);
            let total = if moving { self.total() } else { 0 };
            let (banked, reached) = (cells(score), cells(score + total));
            let bar = "#".repeat(banked) + &"+".repeat(reached - banked);
            let points = match total {
                0 => score.to_string(),
                _ => format!("{score} + {total}"),
            };
            let standing = match self.status() {
                Status::Turn(_) if captioned && moving => "  < to play",
                Status::Won(winner) if captioned && winner == seat => "  < winner",
                _ => "",
            };
            Row::default()
                .ink(Ink::Player(seat), &names[seat.index()])
                .at(indent)
                .plain("  [")
                .ink(Ink::Player(seat), bar)
                .plain(".".repeat(track - reached))
                .plain(format!("]  {points}{standing}"))
        };
        let title = format!("Race to {target}   (# banked, + turn total)");
        vec![Row::of(title), lane(Seat::One), lane(Seat::Two)]
    }
}
