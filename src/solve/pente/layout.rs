//! Lays the positions out in rows of vector lanes, and links each row to those it can reach.
//!
//! A move never changes the opponent's side, and opponents that differ only in
//! how they split between the sacred lines block the same ordinary squares. So
//! such opponents form a *group* of lanes, a *row* is one mover's side against
//! a group, and every move leads to another row of the same group.

use crate::game::{Die, Piece, Seat, Side, Variant};

pub(super) const LANES: usize = 4;

/// A row's number. Each row has two slots of values, and 16 bits index them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Row(u16);

impl Row {
    /// Stands for every placement that cannot be. Its first slot is only read
    /// and its second only written.
    pub const NOWHERE: Self = Self(0);

    /// The slot with the mover's chances when it is to roll.
    pub const fn to_move(self) -> u16 {
        2 * self.0
    }

    /// The slot with the same side's chances when the opponent is to roll.
    pub const fn waiting(self) -> u16 {
        2 * self.0 + 1
    }
}

/// All that a sweep needs to update one row.
pub(super) struct Links {
    pub row: Row,
    /// The slots that moves lead to: the first move of each face, then the
    /// second, and so on, padded with [`Row::NOWHERE`].
    pub moves: [[u16; 6]; Piece::PER_SIDE],
    /// The most moves that any face has.
    pub width: u8,
    /// For each lane, the row of the same placement seen by the opponent.
    pub mirrors: [Row; LANES],
    /// The lane that this row's mover has in those rows.
    pub mirror_lane: u8,
}

pub(super) struct Layout {
    variant: Variant,
    sides: &'static [Side],
    /// The sides that have not won, by index.
    groups: Vec<Vec<usize>>,
    /// A side's group and lane as an opponent, by its index.
    lanes: Vec<(usize, u8)>,
    /// By group, then by the index of the mover's side.
    rows: Vec<Vec<Row>>,
    row_count: u16,
}

impl Layout {
    pub fn new(variant: Variant) -> Self {
        let sides = Side::all();
        let rings: Vec<u16> = sides.iter().map(|side| side.ring()).collect();

        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut lanes = vec![(0, 0); sides.len()];
        for index in (0..sides.len()).filter(|&index| !sides[index].has_won()) {
            let has_room =
                |group: &Vec<usize>| rings[group[0]] == rings[index] && group.len() < LANES;
            let group = groups.iter().position(has_room).unwrap_or_else(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            lanes[index] = (group, groups[group].len() as u8);
            groups[group].push(index);
        }

        let mut count = 0;
        let mut number_rows = |group: &Vec<usize>| {
            let blocked = sides[group[0]].mirrored().ring();
            let row = |ring: &u16| {
                let fits = ring & blocked == 0;
                count += u16::from(fits);
                if fits { Row(count) } else { Row::NOWHERE }
            };
            rings.iter().map(row).collect()
        };
        let rows = groups.iter().map(&mut number_rows).collect();
        Self {
            variant,
            sides,
            groups,
            lanes,
            rows,
            row_count: count,
        }
    }

    /// How many slots the rows use.
    pub fn slots(&self) -> usize {
        usize::from(Row(self.row_count).waiting()) + 1
    }

    /// The row and lane of an unfinished position, by the indexes of its sides.
    #[inline]
    pub fn find(&self, [mover, opponent]: [usize; 2]) -> (Row, usize) {
        let (group, lane) = self.lanes[opponent];
        (self.rows[group][mover], lane.into())
    }

    /// Every placement in which the opponent has not won: its row, its lane and the mover's side.
    pub fn placements(&self) -> impl Iterator<Item = (Row, usize, Side)> + '_ {
        self.all_rows().flat_map(move |(group, mover, row)| {
            let lanes = self.opponents(group, mover);
            lanes.map(move |(lane, _)| (row, lane, self.sides[mover]))
        })
    }

    /// The links of the rows in which the game goes on, in the order to sweep them.
    pub fn links(&self) -> Vec<Links> {
        let ways: Vec<_> = self.sides.iter().map(|&side| self.ways(side)).collect();
        let link = |(group, mover, row): (usize, usize, Row)| {
            let mut moves = [[Row::NOWHERE.to_move(); 6]; Piece::PER_SIDE];
            let mut counts = [0; 6];
            for way in &ways[mover] {
                let next = self.rows[group][way.side];
                if next == Row::NOWHERE {
                    continue;
                }
                let count = &mut counts[way.face];
                moves[usize::from(*count)][way.face] = if way.keeps_turn {
                    next.to_move()
                } else {
                    next.waiting()
                };
                *count += 1;
            }
            let (mirror_group, mirror_lane) = self.lanes[mover];
            let mut mirrors = [Row::NOWHERE; LANES];
            for (lane, opponent) in self.opponents(group, mover) {
                mirrors[lane] = self.rows[mirror_group][opponent];
            }
            Links {
                row,
                moves,
                width: counts.into_iter().fold(0, u8::max),
                mirrors,
                mirror_lane,
            }
        };
        let unfinished = |&(_, mover, _): &(usize, usize, Row)| !self.sides[mover].has_won();
        let mut links = Vec::with_capacity(self.row_count.into());
        self.all_rows()
            .filter(unfinished)
            .for_each(|row| links.push(link(row)));
        links
    }

    /// Each row with its group and the index of its mover's side.
    fn all_rows(&self) -> impl Iterator<Item = (usize, usize, Row)> + '_ {
        self.rows.iter().enumerate().flat_map(|(group, rows)| {
            let rows = rows.iter().enumerate();
            rows.filter_map(move |(mover, &row)| {
                (row != Row::NOWHERE).then_some((group, mover, row))
            })
        })
    }

    /// The lanes and indexes of the group's sides that leave `mover` room on the lines.
    fn opponents(&self, group: usize, mover: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        let (mover, spots) = (self.sides[mover], self.variant.spots());
        let lanes = self.groups[group].iter().copied().enumerate();
        lanes.filter(move |&(_, opponent)| mover.shares_lines(self.sides[opponent], spots))
    }

    fn ways(&self, side: Side) -> Vec<Way> {
        let of_face = |(face, die): (usize, Die)| {
            side.moves(die).map(move |(to, after)| Way {
                face,
                side: after.index(),
                keeps_turn: after.has_won() || self.variant.earns_extra_turn(Seat::One, to),
            })
        };
        Die::ALL.into_iter().enumerate().flat_map(of_face).collect()
    }
}

/// A move that a side can make unless the opponent is in the way.
struct Way {
    /// 0 to 5.
    face: usize,
    /// The index of the side afterwards.
    side: usize,
    keeps_turn: bool,
}
