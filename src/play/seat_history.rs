//! Who made each action. A record says so in comments, where its seats do not tell.

use std::sync::Arc;

use crate::base::Seat;

#[derive(Default)]
pub(crate) struct SeatHistory {
    /// For each side, the number of actions after which it changed hands, and to which bot.
    /// A side begins with a person, and no bot is a person too.
    changes: [Vec<(usize, Option<Arc<str>>)>; 2],
    /// How many of the first actions were played elsewhere. A person who made one is not the one who keeps the game.
    pub adopted: usize,
}

impl SeatHistory {
    /// `bot` makes all actions of `seat` after the first `actions`.
    pub fn set(&mut self, seat: Seat, actions: usize, bot: Option<&str>) {
        let changes = &mut self.changes[seat.index()];
        changes.truncate(changes.partition_point(|&(since, _)| since < actions));
        if changes.last().and_then(|(_, last)| last.as_deref()) != bot {
            changes.push((actions, bot.map(Arc::from)));
        }
    }

    /// The bot that had `seat` after the first `actions` actions.
    pub fn bot(&self, seat: Seat, actions: usize) -> Option<&Arc<str>> {
        let changes = self.changes(seat);
        let count = changes.partition_point(|&(since, _)| since <= actions);
        changes[..count].last()?.1.as_ref()
    }

    pub fn changes(&self, seat: Seat) -> &[(usize, Option<Arc<str>>)] {
        &self.changes[seat.index()]
    }
}
