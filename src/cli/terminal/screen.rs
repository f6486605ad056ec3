//! Output for people: wrapped to 80 columns, and coloured where that is wanted.

use std::{
    io::{self, BufWriter, Stdout, Write},
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor, Effects, Style};

use super::{error::ProgramError, interrupt, system};
use crate::base::{Ink, Row, Seat, WIDTH, text::wrapped};

/// The time that a person gets to take in one action of the computer.
const BEAT: Duration = Duration::from_millis(700);

/// Who reads the output.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// A person at a terminal, who gets colour and pauses.
    Terminal,
    /// A pipe or a file.
    Pipe,
    /// A pipe or a file that also gets the answers, which makes a transcript.
    Transcript,
}

pub(crate) struct Screen {
    out: BufWriter<AutoStream<Stdout>>,
    pub audience: Audience,
    /// Nothing has been written since the last blank line, or at all.
    after_gap: bool,
    /// There has been a pause since the last question.
    paused: bool,
}

pub(crate) type Shown = Result<(), ProgramError>;

impl Screen {
    pub fn new(audience: Audience) -> Self {
        // Left to itself, anstream would let CLICOLOR_FORCE colour a pipe.
        let colour = match audience {
            Audience::Terminal => ColorChoice::Auto,
            Audience::Pipe | Audience::Transcript => ColorChoice::Never,
        };
        Self {
            out: BufWriter::new(AutoStream::new(io::stdout(), colour)),
            audience,
            after_gap: true,
            paused: false,
        }
    }

    /// Writes a sentence or more, wrapped.
    pub fn say(&mut self, text: &str) -> Shown {
        self.write(format_args!("{}\n", wrapped(text, WIDTH).join("\n")))
    }

    /// The same, below a blank line.
    pub fn paragraph(&mut self, text: &str) -> Shown {
        self.gap()?;
        self.say(text)
    }

    /// Writes a sentence that must not be missed: apart from the rest, and in reverse colours.
    pub fn stress(&mut self, text: &str) -> Shown {
        let style = Style::new().bold().invert();
        self.gap()?;
        for line in wrapped(text, WIDTH) {
            self.write(format_args!("{style}{line}{style:#}\n"))?;
        }
        self.gap()
    }

    pub fn draw<'a>(&mut self, rows: impl IntoIterator<Item = &'a Row>) -> Shown {
        for row in rows {
            for (ink, text) in row.parts() {
                let style = style(ink);
                self.write(format_args!("{style}{text}{style:#}"))?;
            }
            self.say("")?;
        }
        Ok(())
    }

    /// Leaves one blank line, however often it is called.
    pub fn gap(&mut self) -> Shown {
        if !self.after_gap {
            self.say("")?;
            self.after_gap = true;
        }
        Ok(())
    }

    /// Writes `text` as it is, and leaves the cursor behind it.
    pub fn put(&mut self, text: &str) -> Shown {
        self.write(format_args!("{text}"))
    }

    /// On a terminal, lets the reader catch up.
    pub fn pause(&mut self) -> Shown {
        if self.audience == Audience::Terminal && !interrupt::is_pending() {
            self.flush()?;
            self.paused = true;
            system::without_echo(|| std::thread::sleep(BEAT));
        }
        Ok(())
    }

    /// Whether there has been a pause since this was last asked.
    pub fn take_pause(&mut self) -> bool {
        std::mem::take(&mut self.paused)
    }

    pub fn flush(&mut self) -> Shown {
        self.out.flush().map_err(ProgramError::Write)
    }

    fn write(&mut self, text: std::fmt::Arguments) -> Shown {
        self.after_gap = false;
        self.out.write_fmt(text).map_err(ProgramError::Write)
    }
}

fn style(ink: Ink) -> Style {
    // Green and red from the middle of the colour cube, which shows on dark and light backgrounds alike.
    let of = |seat: Seat| Ansi256Color([34, 196][seat.index()]).on_default().bold();
    match ink {
        Ink::Plain => Style::new(),
        Ink::Player(seat) => of(seat),
        Ink::Moved(seat) => of(seat).invert(),
        Ink::Landing(seat) => of(seat).effects(Effects::UNDERLINE),
        Ink::Sacred => AnsiColor::Magenta.on_default(),
        Ink::Heat(band) => {
            Ansi256Color([27, 32, 37, 35, 70, 136, 166, 160, 127][usize::from(band)]).on_default()
        }
    }
}
