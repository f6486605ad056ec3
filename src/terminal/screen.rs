//! Output for people: wrapped to 80 columns, and coloured where that is wanted.

use std::{
    io::{self, BufWriter, Stdout, Write},
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use super::failure::Failure;
use crate::{
    game::Seat,
    wire::{Ink, Row},
};

const WIDTH: usize = 79;

/// The time that a person gets to take in one action of the computer.
const BEAT: Duration = Duration::from_millis(700);

/// Who reads the output.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// A person at a terminal, who gets colour, pauses and charts.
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
}

pub(crate) type Shown = Result<(), Failure>;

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
        }
    }

    /// Writes a sentence or more, wrapped.
    pub fn say(&mut self, text: &str) -> Shown {
        let options =
            textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.write(format_args!("{}\n", textwrap::fill(text, options)))
    }

    pub fn draw(&mut self, row: &Row) -> Shown {
        for (ink, text) in row.parts() {
            let style = style(ink);
            self.write(format_args!("{style}{text}{style:#}"))?;
        }
        self.say("")
    }

    /// Leaves one blank line, however often it is called.
    pub fn gap(&mut self) -> Shown {
        if !self.after_gap {
            self.say("")?;
            self.after_gap = true;
        }
        Ok(())
    }

    /// Writes a question, and leaves the cursor behind it.
    pub fn ask(&mut self, question: &str) -> Shown {
        self.write(format_args!("{question}"))
    }

    /// On a terminal, lets the reader catch up.
    pub fn pause(&mut self) -> Shown {
        if self.audience == Audience::Terminal {
            self.flush()?;
            std::thread::sleep(BEAT);
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Shown {
        self.out.flush().map_err(Failure::Write)
    }

    fn write(&mut self, text: std::fmt::Arguments) -> Shown {
        self.after_gap = false;
        self.out.write_fmt(text).map_err(Failure::Write)
    }
}

fn style(ink: Ink) -> Style {
    let of = |seat| match seat {
        Seat::One => AnsiColor::Green.on_default().bold(),
        Seat::Two => AnsiColor::Red.on_default().bold(),
    };
    match ink {
        Ink::Plain => Style::new(),
        Ink::Player(seat) => of(seat),
        Ink::Moved(seat) => of(seat).invert(),
        Ink::Sacred => AnsiColor::Yellow.on_default(),
    }
}
