//! Pig in the protocol: its options, fields, rules text and drawing.

use unicode_width::UnicodeWidthStr;

use super::{
    info::{GameInfo, Scene},
    list::{ListedGame, Position},
    options::{HUMAN, player},
};
use crate::{
    error::{Error, Fault},
    fields::{Fields, Ink, Row},
    game::{Game, Pig, Seat, Status},
    syntax::options::{Integer, MAX_NAME, Opt, Pair, Settings},
    text::phrase::{counted, fitted},
};

pub(crate) const TARGET: Opt<Integer<u16>> = Opt {
    name: "target",
    aliases: &[],
    kind: Integer(1, Pig::MAX_TARGET),
    default: Some(Pig::STANDARD_TARGET),
    about: "the points that win",
};

const SCORE: Opt<Pair> = Opt {
    name: "score",
    aliases: &[],
    kind: Pair(Pig::MAX_TARGET),
    default: Some([0, 0]),
    about: "the banked points",
};

const TOTAL: Opt<Integer<u16>> = Opt {
    name: "total",
    aliases: &[],
    kind: Integer(0, Pig::MAX_TARGET),
    default: Some(0),
    about: "the turn total",
};

/// The columns that a name and a full bar share.
const LANE: usize = 44;

impl ListedGame for Pig {
    const INFO: &GameInfo = &GameInfo {
        name: "pig",
        aliases: &[],
        title: "Pig",
        seats: [player(Seat::One, HUMAN), player(Seat::Two, "hold20")],
        rule_options: &[&TARGET],
        position_options: &[&SCORE, &TOTAL],
        has_policy: true,
    };

    fn position(self) -> Position {
        Position::Pig(self)
    }

    fn rules(&self) -> String {
        format!(
            "\
Two players race to {} with one die.
- A turn begins with a roll. A 2 to 6 adds to your turn total.
- Then you choose: roll again, or hold. Holding banks the turn total, which
  makes it part of your score for good, and ends your turn.
- A 1 ends your turn, and the turn total is lost. Your score is safe.
- You win the moment your score and turn total together reach the target.
Say you roll 4, then 6: your turn total is 10. Hold, and you have 10 points.
Roll on, and five times in six you add to them, but a 1 loses all 10.",
            counted(self.target().into(), "point")
        )
    }

    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error> {
        let (target, score) = (settings.get(&TARGET)?, settings.get(&SCORE)?);
        Ok(Self::new(target, turn, score, settings.get(&TOTAL)?).map_err(Fault::from)?)
    }

    fn rule_fields(&self, out: &mut impl Fields) {
        TARGET.write(self.target(), out);
    }

    #[inline]
    fn position_fields(&self, out: &mut impl Fields) {
        SCORE.write(self.score(), out);
        TOTAL.write(self.total(), out);
    }

    fn draw(
        &self,
        Scene {
            narrator,
            captioned,
            ..
        }: Scene<Self>,
    ) -> Vec<Row> {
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
                .ink(
                    Ink::Player(seat),
                    "#".repeat(banked) + &"+".repeat(reached - banked),
                )
                .plain(".".repeat(track - reached))
                .plain(format!("]  {points}{standing}"))
        };
        let title = format!("Race to {target}   (# banked, + turn total)");
        vec![
            Row::default().plain(title),
            lane(Seat::One),
            lane(Seat::Two),
        ]
    }
}
