//! The marks of a record, and how one is written.

use crate::{
    base::{HUMAN, Seat, Step, Text},
    play::{
        command::RESIGN,
        seat_history::SeatHistory,
        setup::{Setup, options_of},
    },
};

/// The words of the first line, before the format's number.
pub(super) const HEADER: [&str; 2] = ["kyboi", "record"];
pub(super) const FORMAT: &str = "1";
/// The word of the last line.
pub(super) const END: &str = "end";
/// A comment on who played a side is this word, the side, one of the next two phrases, and a name.
pub(super) const PLAYER: &str = "player";
pub(super) const OUTSIDE: &str = "was the outside bot";
pub(super) const FROM_HERE: &str = "from here on is";
/// The comment below the actions of a game that came from elsewhere.
pub(super) const ADOPTED: &str = "somebody else played up to here";

/// How a game began and went on, whoever was seated.
#[derive(PartialEq)]
pub(crate) struct Course {
    start: String,
    /// As a record writes them.
    pub actions: Vec<String>,
}

impl Course {
    pub fn new(setup: &Setup, steps: impl Iterator<Item = Step>, resigner: Option<Seat>) -> Self {
        let steps = steps.map(|step| step.to_string());
        let resignation = resigner.map(|seat| format!("{RESIGN} {seat}"));
        Self {
            start: new_line(setup),
            actions: steps.chain(resignation).collect(),
        }
    }

    /// After how many actions the two part, if they began as one game.
    pub fn shared_actions(&self, other: &Self) -> Option<usize> {
        let pairs = self.actions.iter().zip(&other.actions);
        (self.start == other.start).then(|| pairs.take_while(|(own, its)| own == its).count())
    }
}

pub(crate) fn script(
    setup: &Setup,
    steps: impl Iterator<Item = Step>,
    resigner: Option<Seat>,
    seat_history: &SeatHistory,
) -> String {
    let mut script = format!("# {} {FORMAT}\n{}\n", HEADER.join(" "), new_line(setup));
    let mut comments = comments_on_players(seat_history).into_iter().peekable();
    for (actions, step) in steps.enumerate() {
        while let Some((_, comment)) = comments.next_if(|&(since, _)| since <= actions) {
            script += &comment;
        }
        script += &format!("{step}\n");
    }
    if let Some(seat) = resigner {
        script += &format!("{RESIGN} {seat}\n");
    }
    script.extend(comments.map(|(_, comment)| comment));
    for seat in Seat::BOTH {
        match setup.bot(seat) {
            Some(bot) if setup.outside[seat.index()] => {
                script += &format!("# {PLAYER} {seat} {OUTSIDE} {bot}\n")
            }
            Some(bot) => script += &format!("seat {seat} {bot}\n"),
            None => {}
        }
    }
    script + "# " + END + "\n"
}

/// It seats two people, so that no bot acts while the record is replayed.
fn new_line(setup: &Setup) -> String {
    let mut line = format!("new {}", options_of(setup.start));
    let people = Setup {
        bots: [None, None],
        ..setup.clone()
    };
    people.shared_fields(&mut Text(&mut line));
    line
}

/// The lines that say who played, in order, each with the number of actions before it.
fn comments_on_players(seat_history: &SeatHistory) -> Vec<(usize, String)> {
    let mut comments = Vec::new();
    if seat_history.adopted > 0 {
        comments.push((seat_history.adopted, format!("# {ADOPTED}\n")));
    }
    for seat in Seat::BOTH {
        let changes = seat_history.changes(seat);
        // A bot that has had its side from the start is named by its `seat` line.
        if let [(0, _)] = changes {
            continue;
        }
        for (since, bot) in changes {
            let name = bot.as_deref().unwrap_or(HUMAN);
            comments.push((*since, format!("# {PLAYER} {seat} {FROM_HERE} {name}\n")));
        }
    }
    comments.sort_by_key(|&(since, _)| since);
    comments
}
