//! Stands in for `unix.rs` on other systems, which have neither its signals nor its terminal modes.

use std::io;

pub(crate) fn restore_modes_at_death() -> io::Result<()> {
    Ok(())
}

pub(crate) fn without_echo(work: impl FnOnce()) {
    work();
}

pub(crate) fn discard_keys() {}

pub(crate) fn output_is_closed() -> bool {
    false
}

pub(crate) fn survive_size_limit() {}

pub(crate) fn has_input() -> bool {
    true
}
