//! Any bytes on stdin, and as strangers' text at tables.

#![no_main]

#[path = "../common/host_checks.rs"]
mod host_checks;
#[path = "../common/stream_checks.rs"]
mod stream_checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stream_checks::check(bytes, &[1 + bytes.len() % 7, 1]);
    let text = String::from_utf8_lossy(bytes);
    // The first character of a line says who sends it.
    host_checks::check(text.lines().filter_map(|line| {
        let mut rest = line.chars();
        Some((rest.next()? as usize, rest.as_str()))
    }));
});
