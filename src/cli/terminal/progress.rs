//! Watches long work: a bar on stderr, if that is a terminal, and an end at Ctrl-C
//! or when nobody is left to read the result.

use std::{sync::Mutex, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

use super::{interrupt, system};
use crate::base::{
    Cause, Error,
    watch::{Progress, Watch},
};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);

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
            let template = "[{bar:36}] {human_pos} {msg}, {eta} to go";
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(progress.total).with_style(style.progress_chars("##."))
        });
        if bar.elapsed() > DELAY {
            // The work may have gone on to another stage.
            if bar.message() != progress.unit {
                bar.set_message(progress.unit);
                bar.reset_eta();
            }
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        }
    }

    fn end(&self) {
        if let Some(bar) = self.bar.lock().ok().and_then(|mut bar| bar.take()) {
            bar.finish_and_clear();
        }
    }
}
