//! The one reader of lines, for stdin, scripts, records and the guided games.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::limits::MAX_LINE;

/// A byte that is not text becomes this many, as U+FFFD.
const REPLACED: usize = char::REPLACEMENT_CHARACTER.len_utf8();

/// A line that is longer than this is too long whatever it holds, and is cut.
pub(crate) const KEPT: usize = REPLACED * MAX_LINE;

/// Whether a line is over the limit. A byte that was not text counts once.
#[inline]
pub(crate) fn is_too_long(line: &str) -> bool {
    let growth = || (REPLACED - 1) * line.matches(char::REPLACEMENT_CHARACTER).count();
    line.len() > MAX_LINE && line.len() - growth() > MAX_LINE
}

const CHUNK: usize = 64 * 1024;

/// Splits a stream at LF, CRLF and CR, and never reads past the end of a line to do so.
///
/// A line over [`KEPT`] is cut to just over it, so memory is bounded and
/// the grammar still sees that it is too long.
pub(crate) struct Lines<R> {
    source: BufReader<R>,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    text: String,
    /// How much of `text` has been used.
    used: usize,
    line: String,
    stage: Stage,
    /// The last line ended at a CR, so an LF that follows belongs to it.
    after_cr: bool,
    number: u64,
}

enum Stage {
    Partial,
    Complete,
    Delivered,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(CHUNK, source),
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            used: 0,
            line: String::new(),
            stage: Stage::Partial,
            after_cr: false,
            number: 0,
        }
    }

    /// The next line with its number, from 1, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<(u64, &str)>> {
        while !self.is_ready() {
            if !self.read_more()? {
                if self.line.is_empty() {
                    return Ok(None);
                }
                break;
            }
        }
        self.stage = Stage::Delivered;
        self.number += 1;
        Ok(Some((self.number, &self.line)))
    }

    /// Whether [`Self::next`] has a line without reading, which could block.
    pub fn is_ready(&mut self) -> bool {
        match self.stage {
            Stage::Complete => return true,
            Stage::Delivered => self.line.clear(),
            Stage::Partial => {}
        }
        if let Some(&first) = self.text.as_bytes().get(self.used) {
            self.used += usize::from(std::mem::take(&mut self.after_cr) && first == b'\n');
        }
        let rest = &self.text[self.used..];
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let part = &rest[..end.unwrap_or(rest.len())];
        let room = (KEPT + 1).saturating_sub(self.line.len());
        self.line.push_str(&part[..part.ceil_char_boundary(room)]);
        self.used += part.len();
        self.stage = match end {
            None => Stage::Partial,
            Some(end) => {
                self.after_cr = rest.as_bytes()[end] == b'\r';
                self.used += 1;
                Stage::Complete
            }
        };
        end.is_some()
    }

    /// Replaces the used-up text with the next chunk. False if the source had already ended.
    fn read_more(&mut self) -> io::Result<bool> {
        // There the only source is a string, and the decoder's tables would be a third of the module.
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            self.text.clear();
            let count = self.source.read_to_string(&mut self.text)?;
            self.used = count - self.text.trim_start_matches('\u{feff}').len();
            return Ok(count > 0);
        }
        let Some(decoder) = &mut self.decoder else {
            return Ok(false);
        };
        let count = loop {
            match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?.len(),
            }
        };
        self.text.clear();
        self.used = 0;
        let needed = decoder.max_utf8_buffer_length(count);
        self.text.reserve(needed.expect("a chunk is small"));
        // With that much room the decoder takes the whole chunk.
        let _ = decoder.decode_to_string(self.source.buffer(), &mut self.text, count == 0);
        self.source.consume(count);
        if count == 0 {
            self.decoder = None;
        }
        Ok(true)
    }
}
