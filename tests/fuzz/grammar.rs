//! Any bytes on stdin.

#![no_main]

#[path = "../common/stream_checks.rs"]
mod stream_checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stream_checks::check(bytes, &[1 + bytes.len() % 7, 1]);
});
