//! Ctrl-C while the program is busy on a terminal.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts::SIGINT, flag};

static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C is only noted, where it would end the program.
pub(crate) fn catch() -> io::Result<()> {
    flag::register(SIGINT, Arc::clone(&PRESSED)).map(drop)
}

/// Whether Ctrl-C has been pressed since [`forget`].
pub(crate) fn is_pending() -> bool {
    PRESSED.load(Ordering::Relaxed)
}

pub(crate) fn forget() {
    PRESSED.store(false, Ordering::Relaxed);
}

/// Ends the program as Ctrl-C would have, so that a script that started it stops too.
pub(crate) fn obey() {
    let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
}
