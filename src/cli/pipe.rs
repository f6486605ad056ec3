//! The protocol on a pair of streams.

use std::io::{BufWriter, Read, Write};

use super::terminal::{ProgramError, tidied};
use crate::{
    base::text::{Lines, quote::NonAscii},
    protocol::{Command, Engine, InGame, Reply, Request, grammar},
};

/// Replies are collected up to this many bytes while more input is at hand.
const BUFFER: usize = 64 * 1024;

/// What is written for each line.
#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    /// Its text reply.
    Text,
    /// The line itself, then its text reply.
    Echo,
    /// Its reply as JSON.
    Json,
}

/// Answers the lines of `input` until it ends or says `quit`, or with `strict` until an error.
pub fn serve(
    mut engine: Engine,
    input: impl Read,
    sink: impl Write,
    output: Output,
    strict: bool,
) -> Result<(), ProgramError> {
    let mut lines = Lines::new(input);
    let mut out = BufWriter::with_capacity(BUFFER, sink);
    let has_programs = engine.config.programs.names().len() > 0;
    loop {
        // A client may be waiting for these replies before it sends more.
        if !lines.is_ready() {
            out.flush().map_err(ProgramError::Write)?;
        }
        let Some((number, line)) = lines.next().map_err(ProgramError::Read)? else {
            return Ok(());
        };
        let request = grammar::parse(line);
        let command = request.as_ref().and_then(Request::command);
        let names_a_file = matches!(
            command,
            Some(Command::Game(InGame::Save(_)) | Command::Load(_))
        );
        if has_programs || command.is_some_and(Command::may_be_slow) {
            out.flush().map_err(ProgramError::Write)?;
        }
        let reply = request.map(|request| engine.answer(request));
        if output == Output::Echo {
            let echo = echo(line, reply.as_ref(), names_a_file);
            out.write_all(echo.as_bytes())
                .map_err(ProgramError::Write)?;
        }
        let Some(reply) = reply else { continue };
        let written = match output {
            Output::Text | Output::Echo => reply.write_text(&mut out),
            Output::Json => reply.write_json(&mut out),
        };
        written.map_err(ProgramError::Write)?;
        match reply.outcome() {
            Ok(_) if reply.is_quit() => return out.flush().map_err(ProgramError::Write),
            Ok(answer) if strict => ProgramError::check_whole(answer)?,
            Err(error) if strict => {
                out.flush().map_err(ProgramError::Write)?;
                return Err(ProgramError::Strict {
                    line: number,
                    error: error.clone(),
                });
            }
            _ => {}
        }
    }
}

/// The line for a transcript. It is empty or begins with `>` or `#`, so it cannot pass for a reply.
fn echo(line: &str, reply: Option<&Reply>, names_a_file: bool) -> String {
    let (marker, non_ascii) = match reply.map(Reply::outcome) {
        None => ("", NonAscii::Keep),
        // A look-alike letter may be the reason.
        Some(Err(_)) if !names_a_file => ("> ", NonAscii::Escape),
        Some(_) => ("> ", NonAscii::Keep),
    };
    format!("{marker}{}\n", tidied(line, non_ascii))
}
