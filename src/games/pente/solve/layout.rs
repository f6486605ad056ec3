//! Lays the positions out in rows of vector lanes, and links each row to those it can reach.
//!
//! A move never changes the opponent's side, and opponents that differ only in
//! how they split between the sacred lines block the same ordinary squares. So
//! such opponents form a *group* of lanes, a *row* is one mover's side against
//! a group, and every move leads to another row of the same group.

use crate::{
    base::{Die, Piece, Seat},
    games::pente::{side::Side, variant::Variant},
};

pub(super) const LANES: usize = 4;

/// The slot of a row, with the mover's chances when it is to roll.
pub(super) type RowSlot = u16;

/// Stands for every placement that cannot be.
const NOWHERE: RowSlot = 0;

/// All that a sweep needs to update one row.
pub(super) struct Links {
    pub row: RowSlot,
    /// The slot for the same side's chances when the opponent is to roll. Every group uses
    /// the same few, which therefore stay in the processor's cache.
    pub waiting: u16,
    /// For each lane, the row of the same placement seen by the opponent.
    pub mirrors: [RowSlot; LANES],
    /// The lane that this row's mover has in those rows.
    pub mirror_lane: u8,
    /// The most moves that any face has.
    pub width: u8,
}

/// The rows of a group in which the game goes on, in the order to sweep them.
#[derive(Default)]
pub(super) struct Group {
    pub rows: Vec<Links>,
    /// The slots that moves lead to, row after row: the first move of each face, then
    /// the second, and so on, padded with [`NOWHERE`]. With an array for each row,
    /// the compiler unrolls the loop over them and mixes the lanes up, which halves the speed.
    pub moves: Vec<[u16; 6]>,
}

pub(super) struct Layout {
    variant: Variant,
    sides: &'static [Side],
    /// The sides that have not won, by index.
    groups: Vec<Vec<usize>>,
    /// A side's group and lane as an opponent, by its index.
    lanes: Vec<(usize, u8)>,
    /// By group, then by the index of the mover's side.
    rows: Vec<Vec<RowSlot>>,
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
                if ring & blocked != 0 {
                    return NOWHERE;
                }
                count += 1;
                count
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
        usize::from(self.row_count) + 1
    }

    /// The row and lane of an unfinished position, by the indexes of its sides.
    pub fn find(&self, [mover, opponent]: [usize; 2]) -> (RowSlot, usize) {
        let (group, lane) = self.lanes[opponent];
        (self.rows[group][mover], lane.into())
    }

    /// Every placement in which the opponent has not won: its row, its lane and the mover's side.
    pub fn placements(&self) -> impl Iterator<Item = (RowSlot, usize, Side)> + '_ {
        let rows = (0..self.groups.len()).flat_map(|group| self.rows_of(group));
        rows.flat_map(move |(group, mover, row)| {
            let lanes = self.opponents(group, mover);
            lanes.map(move |(lane, _)| (row, lane, self.sides[mover]))
        })
    }

    /// The groups, in the order to sweep them.
    pub fn links(&self) -> Vec<Group> {
        let ways: Vec<_> = self.sides.iter().map(|&side| self.ways(side)).collect();
        let waiting = |side: usize| (self.slots() + side) as u16;
        let link = |mut linked: Group, (group, mover, row): (usize, usize, RowSlot)| {
            let mut moves = [[NOWHERE; 6]; Piece::PER_SIDE];
            // How many moves each face has so far.
            let mut counts = [0; 6];
            for way in &ways[mover] {
                let next = self.rows[group][way.side];
                if next != NOWHERE {
                    let count = &mut counts[way.face];
                    moves[usize::from(*count)][way.face] = if way.keeps_turn {
                        next
                    } else {
                        waiting(way.side)
                    };
                    *count += 1;
                }
            }
            let (mirror_group, mirror_lane) = self.lanes[mover];
            let mut mirrors = [NOWHERE; LANES];
            for (lane, opponent) in self.opponents(group, mover) {
                mirrors[lane] = self.rows[mirror_group][opponent];
            }
            let width = counts.into_iter().fold(0, u8::max);
            linked.moves.extend(&moves[..width.into()]);
            linked.rows.push(Links {
                row,
                waiting: waiting(mover),
                mirrors,
                mirror_lane,
                width,
            });
            linked
        };
        let unfinished = |&(_, mover, _): &(usize, usize, RowSlot)| !self.sides[mover].has_won();
        let of_group = |group| {
            self.rows_of(group)
                .filter(unfinished)
                .fold(Group::default(), link)
        };
        (0..self.groups.len()).map(of_group).collect()
    }

    /// Each row of a group, with the group and the index of its mover's side.
    fn rows_of(&self, group: usize) -> impl Iterator<Item = (usize, usize, RowSlot)> + '_ {
        let rows = self.rows[group].iter().enumerate();
        rows.filter_map(move |(mover, &row)| (row != NOWHERE).then_some((group, mover, row)))
    }

    /// The lanes and indexes of the group's sides that leave `mover` room on the lines.
    fn opponents(&self, group: usize, mover: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        let mover = self.sides[mover];
        let spots = self.variant.spots();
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
