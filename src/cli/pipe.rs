//! The protocol on a pair of streams.

use std::io::{Read, Write};

use crate::{
    cli::terminal::{Failure, tidied},
    engine::Engine,
    reply::{Form, Reply},
    syntax::{
        Command, InGame, Lines,
        grammar::{self, Request},
    },
    text::quote::NonAscii,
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
    mut sink: impl Write,
    output: Output,
    strict: bool,
) -> Result<(), Failure> {
    let form = match output {
        Output::Text | Output::Echo => Form::Text,
        Output::Json => Form::Json,
    };
    let mut lines = Lines::new(input);
    let mut pending = String::new();
    let mut send_over = |least: usize, pending: &mut String| {
        if pending.len() > least {
            let sent = sink
                .write_all(pending.as_bytes())
                .and_then(|()| sink.flush());
            sent.map_err(Failure::Write)?;
            pending.clear();
        }
        Ok(())
    };
    loop {
        // A client may be waiting for these replies before it sends more.
        send_over(if lines.is_ready() { BUFFER } else { 0 }, &mut pending)?;
        let Some((number, line)) = lines.next().map_err(Failure::Read)? else {
            return Ok(());
        };
        let request = grammar::parse(line);
        let command = request.as_ref().and_then(Request::command);
        let names_a_file = matches!(
            command,
            Some(Command::Game(InGame::Save(_)) | Command::Load(_))
        );
        if command.is_some_and(Command::may_be_slow) || engine.config.programs.names().len() > 0 {
            send_over(0, &mut pending)?;
        }
        let reply = request.map(|request| engine.answer(request));
        if output == Output::Echo {
            pending += &echo(line, reply.as_ref(), names_a_file);
        }
        let Some(reply) = reply else { continue };
        reply.encode(form, &mut pending, |pending| send_over(BUFFER, pending))?;
        match reply.outcome() {
            Ok(_) if reply.is_quit() => return send_over(0, &mut pending),
            Err(error) if strict => {
                send_over(0, &mut pending)?;
                let (line, error) = (number, error.clone());
                return Err(Failure::Strict { line, error });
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
