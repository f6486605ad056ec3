//! The one reader of lines, for stdin, scripts, records, bots and the guided games.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::base::limits::MAX_LINE;

/// A byte that is not text becomes this many, as U+FFFD.
const REPLACED: usize = char::REPLACEMENT_CHARACTER.len_utf8();

/// A line that is longer than this is too long whatever it holds, and is cut.
pub(crate) const KEPT: usize = REPLACED * MAX_LINE;

/// Whether a line is over the limit. A byte that was not text counts once.
pub(crate) fn is_too_long(line: &str) -> bool {
    let growth = || (REPLACED - 1) * line.matches(char::REPLACEMENT_CHARACTER).count();
    line.len() > MAX_LINE && line.len() - growth() > MAX_LINE
}

/// Splits a stream at LF, CRLF and CR, and never waits for more than the end of a line to do so.
///
/// A line over [`KEPT`] is cut to just over it, so memory is bounded and
/// the grammar still sees that it is too long.
pub(crate) struct Lines<R> {
    source: R,
    line: Vec<u8>,
    /// The line, if it had bytes that are not text.
    mended: String,
    /// The last line ended at a CR, so an LF that follows belongs to it.
    after_cr: bool,
    number: u64,
}

/// The bytes of `R` as UTF-8, whatever its byte-order mark says that they are.
pub(crate) type Decoded<R> = BufReader<DecodeReaderBytes<Marked<R>, Vec<u8>>>;

impl<R: Read> Lines<Decoded<R>> {
    pub fn new(source: R) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Marked {
                mark: None,
                source: BufReader::new(source),
            });
        Self::of_utf8(BufReader::new(decoder))
    }

    /// Whether [`Self::next`] has a line without reading, which could block.
    pub fn is_ready(&self) -> bool {
        let buffer = self.source.buffer();
        line_end(&buffer[leftover(buffer, self.after_cr)..]).is_some()
    }
}

impl<'a> Lines<&'a [u8]> {
    /// Text needs no decoder, whose tables would be a seventh of the browser page.
    pub fn of_text(text: &'a str) -> Self {
        Self::of_utf8(text.trim_start_matches('\u{feff}').as_bytes())
    }
}

impl<R: BufRead> Lines<R> {
    fn of_utf8(source: R) -> Self {
        Self {
            source,
            line: Vec::new(),
            mended: String::new(),
            after_cr: false,
            number: 0,
        }
    }

    /// The next line with its number, from 1, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<(u64, &str)>> {
        self.line.clear();
        let has_line_end = self.read_line()?;
        if !has_line_end && self.line.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        let line = str::from_utf8(&self.line).unwrap_or_else(|_| {
            self.mended = String::from_utf8_lossy(&self.line).into_owned();
            &self.mended
        });

        Ok(Some((self.number, line)))
    }

    /// Reads up to a line end. False if the input ends first.
    fn read_line(&mut self) -> io::Result<bool> {
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) => return Ok(false),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let start = leftover(buffer, self.after_cr);
            let rest = &buffer[start..];
            let end = line_end(rest);
            let length = end.unwrap_or(rest.len());
            let room = (KEPT + 1).saturating_sub(self.line.len());
            self.line.extend_from_slice(&rest[..length.min(room)]);
            self.after_cr = end.is_some_and(|end| rest[end] == b'\r');
            self.source.consume(start + length);
            if end.is_some() {
                self.source.consume(1);
                return Ok(true);
            }
        }
    }
}

/// How many bytes at the start of `buffer` belong to the last line's end.
fn leftover(buffer: &[u8], after_cr: bool) -> usize {
    usize::from(after_cr && buffer.starts_with(b"\n"))
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'))
}

/// A source that begins with a byte-order mark. The decoder waits for three bytes to look for one, so
/// without it a first line as short as `h` would go unanswered.
pub(crate) struct Marked<R> {
    /// What is left to read of the mark that was added. `None` until the first byte has been seen.
    mark: Option<&'static [u8]>,
    source: BufReader<R>,
}

impl<R: Read> Read for Marked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mark = match &mut self.mark {
            Some(mark) => mark,
            None => {
                let is_ascii = self.source.fill_buf()?.first().is_some_and(u8::is_ascii);
                self.mark
                    .insert(if is_ascii { "\u{feff}".as_bytes() } else { &[] })
            }
        };
        mark.chain(&mut self.source).read(buffer)
    }
}
