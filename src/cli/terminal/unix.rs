//! What needs Unix: signals and the terminal's modes. `system.rs` stands in for it elsewhere.

use std::{io, thread, time::Duration};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    termios::{LocalModes, OptionalActions::Now, QueueSelector, tcflush, tcgetattr, tcsetattr},
};
use signal_hook::{
    consts::{SIGHUP, SIGQUIT, SIGTERM, SIGXFSZ},
    iterator::Signals,
    low_level::emulate_default_handler,
};

/// From now on, a signal that ends the program first puts the terminal back as it is now.
pub(crate) fn restore_modes_at_death() -> io::Result<()> {
    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\r\n";
    let modes = tcgetattr(io::stdin())?;
    let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTERM])?;
    let watch = move || {
        for signal in &mut signals {
            // The terminal may be gone or full, and the program must end all the same.
            if output_state().contains(PollFlags::OUT) {
                let _ = rustix::io::write(io::stdout(), END_BRACKETED_PASTE);
            }
            let _ = tcsetattr(io::stdin(), Now, &modes);
            let _ = emulate_default_handler(signal);
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// From now on a write past `ulimit -f` fails, where it would end the program.
pub(crate) fn survive_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());
}

/// Keeps what is typed during `work` off the screen.
pub(crate) fn without_echo(work: impl FnOnce()) {
    let Ok(modes) = tcgetattr(io::stdin()) else {
        return work();
    };
    let mut quiet = modes.clone();
    quiet.local_modes.remove(LocalModes::ECHO);
    let _ = tcsetattr(io::stdin(), Now, &quiet);
    work();
    let _ = tcsetattr(io::stdin(), Now, &modes);
}

/// Drops what has been typed and not yet read.
pub(crate) fn discard_keys() {
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Waits a moment for something to read.
pub(crate) fn has_input() -> bool {
    let stdin = io::stdin();
    let moment = Duration::from_millis(100).try_into().ok();
    let ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], moment.as_ref());
    !matches!(ready, Ok(0) | Err(rustix::io::Errno::INTR))
}

/// Whether the reader of stdout has gone.
pub(crate) fn output_is_closed() -> bool {
    output_state().intersects(PollFlags::ERR | PollFlags::HUP)
}

fn output_state() -> PollFlags {
    let stdout = io::stdout();
    let mut polled = [PollFd::new(&stdout, PollFlags::OUT)];
    let _ = poll(&mut polled, Some(&Timespec::default()));
    polled[0].revents()
}
