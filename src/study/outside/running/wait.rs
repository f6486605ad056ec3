//! How the wait for a program's next answer stands. It is told the time, and reads no clock.

use std::time::Duration;

/// A program that has been sent a whole batch and is silent for so long may be waiting for the end of its input.
const PATIENCE: Duration = Duration::from_secs(1);

/// How long after a program has ended its last answers can take to arrive, on a busy machine.
const LAST_ANSWERS: Duration = Duration::from_secs(2);

/// What one look at a program shows.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    Answered,
    Running,
    /// It has read a whole batch, and its input is still open.
    HasReadAll,
    Exited,
    OutputClosed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wait {
    JustAnswered,
    Silent(Duration),
    /// It may answer only when its input ends, so that is to be closed.
    WantsEndOfInput,
    /// It exited so long ago. What it has started keeps its output open, and its own answers may still be on their way.
    Exited(Duration),
    TimedOut,
    EndedEarly,
}

impl Wait {
    pub const BEGUN: Self = Self::Silent(Duration::ZERO);

    /// How it stands when `sign` is seen `lap` later.
    pub fn next(self, sign: Sign, lap: Duration, timeout: Duration) -> Self {
        let (silence, since_exit) = match self {
            Self::Silent(time) => (time + lap, lap),
            Self::Exited(time) => (lap, time + lap),
            _ => (lap, lap),
        };
        match sign {
            Sign::Answered => Self::JustAnswered,
            Sign::OutputClosed => Self::EndedEarly,
            Sign::Exited if since_exit > LAST_ANSWERS.min(timeout) => Self::EndedEarly,
            Sign::Exited => Self::Exited(since_exit),
            Sign::HasReadAll if silence > PATIENCE.min(timeout / 2) => Self::WantsEndOfInput,
            Sign::HasReadAll | Sign::Running if silence > timeout => Self::TimedOut,
            Sign::HasReadAll | Sign::Running => Self::Silent(silence),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Sign::{Answered, Exited, HasReadAll, OutputClosed, Running};

    /// With a second between the signs, and a timeout of three.
    fn after(signs: &[Sign]) -> Wait {
        let [lap, timeout] = [1, 3].map(Duration::from_secs);
        let next = |wait: Wait, &sign| wait.next(sign, lap, timeout);
        signs.iter().fold(Wait::BEGUN, next)
    }

    #[test]
    fn only_unbroken_silence_times_out() {
        assert_eq!(after(&[Running; 4]), Wait::TimedOut);
        let one_second = Wait::Silent(Duration::from_secs(1));
        assert_eq!(after(&[Running, Running, Answered, Running]), one_second);
        assert_eq!(after(&[Running, HasReadAll]), Wait::WantsEndOfInput);
        assert_eq!(after(&[Running, HasReadAll, Running]), one_second);
    }

    #[test]
    fn answers_may_come_for_a_while_after_an_exit() {
        assert_eq!(
            after(&[Running, Exited, Exited, Answered]),
            Wait::JustAnswered
        );
        assert_eq!(after(&[Exited; 3]), Wait::EndedEarly);
        assert_eq!(after(&[OutputClosed]), Wait::EndedEarly);
    }
}
