//! What must hold for any bytes on stdin. The property tests and the fuzzer share it.

use std::io::{self, Read};

use kyboi::{
    Engine,
    console::{Output, serve},
};

/// A game without a seed would differ from run to run.
fn is_repeatable(input: &str) -> bool {
    let unseeded = |line: &str| {
        let command = line
            .split('#')
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        command.contains("new") && !command.contains("seed")
    };
    !input.split(['\r', '\n']).any(unseeded)
}

struct Chunks<'a, C> {
    bytes: &'a [u8],
    sizes: C,
}

impl<C: Iterator<Item = usize>> Read for Chunks<'_, C> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.sizes.next().unwrap_or(usize::MAX).min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// The engine is a safe one, so no input can touch a file.
fn served(bytes: &[u8], cuts: &[usize], output: Output) -> String {
    let sizes = cuts.iter().copied().cycle();
    let mut written = Vec::new();
    serve(
        Engine::safe(),
        Chunks { bytes, sizes },
        &mut written,
        output,
        false,
    )
    .unwrap();
    let written = String::from_utf8(written).unwrap();
    let is_raw = |c: char| {
        (c.is_control() && c != '\n') || matches!(c, '\u{2028}' | '\u{2029}' | '\u{202e}')
    };
    assert!(!written.contains(is_raw), "{written:?}");
    written
}

fn is_closing(line: &str) -> bool {
    line == "ok" || line.starts_with("error ")
}

/// Feeds `bytes` to the engine whole, and in chunks of the sizes in `cuts`.
pub fn check(bytes: &[u8], cuts: &[usize]) {
    // The plain way to the same lines: decode everything, then split.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut engine = Engine::safe();
    let (mut expected, mut commands) = (String::new(), 0);
    for line in text.split(['\r', '\n']) {
        let snapshot = |engine: &mut Engine| ["state", "record"].map(|query| engine.execute(query));
        let before = snapshot(&mut engine);
        let content = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let is_command = line.replace('\u{fffd}', "?").len() > 4096
            || !(content.is_empty() || content.starts_with('#'));
        let reply = engine.execute(line);
        assert_eq!(reply.is_some(), is_command, "{line:?}");
        let Some(reply) = reply else { continue };
        if let Err(error) = reply.outcome() {
            assert!(error.message().chars().count() <= 300);
            assert_eq!(snapshot(&mut engine), before, "{line:?}");
        }
        expected += &reply.to_string();
        commands += 1;
    }

    let whole = served(bytes, &[], Output::Text);
    if is_repeatable(&text) {
        assert_eq!(served(bytes, cuts, Output::Text), whole);
        assert_eq!(whole, expected);
    }
    for output in [whole, served(bytes, cuts, Output::Echo)] {
        assert_eq!(
            output.lines().filter(|line| is_closing(line)).count(),
            commands
        );
    }
    let json = served(bytes, cuts, Output::Json);
    assert_eq!(json.lines().count(), commands);
    for line in json.lines() {
        serde_json::from_str::<serde_json::Value>(line)
            .expect("any input is escaped into valid JSON");
    }
}
