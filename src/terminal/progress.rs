//! A progress bar on stderr for long matches.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::interrupt;
use crate::{Engine, error::Fault};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);

/// Makes `engine` show long work on stderr, if that is a terminal, and give it
/// up at Ctrl-C, if that is being caught.
pub fn show_progress(engine: &mut Engine) {
    engine.set_progress(|games| {
        let template = "[{bar:36}] {human_pos} games, {eta} to go";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::new(games)
            .with_style(style.progress_chars("##."))
            .with_finish(ProgressFinish::AndClear);
        let began = Instant::now();
        Box::new(move |done| {
            if done < games && interrupt::is_pending() {
                return Err(Fault::Stopped);
            }
            if began.elapsed() > DELAY {
                bar.set_position(done);
            }
            Ok(())
        })
    });
}
