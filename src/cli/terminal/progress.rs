//! Watches long work: a bar on stderr, if that is a terminal, and an end at Ctrl-C
//! or when nobody is left to read the result.

use std::{sync::Mutex, time::Duration};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::{interrupt, system};
use crate::base::{
    Cause, Error,
    watch::{Progress, Watch},
};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);

const LONG_ENOUGH_TO_TELL: Duration = Duration::from_secs(2);

pub(crate) struct ProgressWatch {
    shows_bar: bool,
    bar: Mutex<Option<ProgressBar>>,
}

impl ProgressWatch {
    pub fn new(shows_bar: bool) -> Self {
        let bar = Mutex::default();
        Self { shows_bar, bar }
    }
}

impl Watch for ProgressWatch {
    fn check(&self) -> Result<(), Error> {
        if interrupt::is_pending() || system::output_is_closed() {
            return Err(Cause::Stopped.into());
        }
        Ok(())
    }

    fn report(&self, progress: Progress) {
        // Whoever holds the lock is reporting much the same.
        let (true, Ok(mut bar)) = (self.shows_bar, self.bar.try_lock()) else {
            return;
        };
        let bar = bar.get_or_insert_with(|| {
            let template = "[{bar:36}] {human_pos} of {human_len} {msg}";
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(progress.total).with_style(style.progress_chars("##."))
        });
        if bar.elapsed() > DELAY {
            bar.update(|state| {
                state.set_len(progress.total);
                state.set_pos(progress.done);
            });
            bar.set_message(caption(progress, bar.elapsed()));
        }
    }

    fn end(&self) {
        if let Some(bar) = self.bar.lock().ok().and_then(|mut bar| bar.take()) {
            bar.finish_and_clear();
        }
    }
}

/// What is counted, and the time to go if that can be trusted.
fn caption(progress: Progress, elapsed: Duration) -> String {
    if !progress.is_even || elapsed < LONG_ENOUGH_TO_TELL || progress.done == 0 {
        return progress.unit.into();
    }
    let to_go = elapsed.mul_f64((progress.total - progress.done) as f64 / progress.done as f64);
    format!("{}, {:#} to go", progress.unit, HumanDuration(to_go))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_even_work_that_has_gone_on_for_a_while_has_a_time_to_go() {
        let shown = |is_even, seconds| {
            let progress = Progress {
                done: 10,
                total: 40,
                unit: "games",
                is_even,
            };
            caption(progress, Duration::from_secs(seconds))
        };
        assert_eq!(shown(true, 5), "games, 15s to go");
        assert_eq!([shown(true, 1), shown(false, 500)], ["games"; 2]);
    }
}
