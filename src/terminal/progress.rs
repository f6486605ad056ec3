//! Watches long work: a bar on stderr, if that is a terminal, and an end at Ctrl-C.

use std::{sync::Mutex, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

use super::interrupt;
use crate::{
    error::{Error, Fault},
    study::{Progress, Watch},
};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(crate) struct Monitor {
    bar: Mutex<Option<ProgressBar>>,
}

impl Watch for Monitor {
    fn check(&self) -> Result<(), Error> {
        if interrupt::is_pending() {
            return Err(Fault::Stopped.into());
        }
        Ok(())
    }

    fn report(&self, progress: Progress) {
        // Whoever holds the lock is reporting much the same.
        let Ok(mut bar) = self.bar.try_lock() else {
            return;
        };
        let bar = bar.get_or_insert_with(|| {
            let template = "[{bar:36}] {human_pos} {msg}, {eta} to go";
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(progress.total)
                .with_style(style.progress_chars("##."))
                .with_message(progress.unit)
        });
        if bar.elapsed() > DELAY {
            bar.set_position(progress.done);
        }
    }

    fn end(&self) {
        if let Some(bar) = self.bar.lock().ok().and_then(|mut bar| bar.take()) {
            bar.finish_and_clear();
        }
    }
}
