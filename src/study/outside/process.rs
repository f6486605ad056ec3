//! A running program that cannot block its caller, fill its memory or outlive it.
//!
//! Each of its pipes has a thread, and the caller waits only on channels, with a timeout.

use std::{
    io::{self, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{program::Program, stderr::Tail};
use crate::base::{
    text::{KEPT, Lines, is_line_end},
    watch::STACK,
};

/// How long a program gets to end by itself.
pub(super) const GRACE: Duration = Duration::from_millis(500);

/// Text to send, made piece by piece as the program reads it.
pub(super) type Script = Box<dyn Iterator<Item = String> + Send>;

pub(super) struct Process {
    child: Child,
    guard: Option<Child>,
    /// `None` once the input has been closed.
    input: Option<Sender<Script>>,
    /// Whole lines, as many as came together.
    output: Receiver<String>,
    last_words: Arc<Tail>,
    /// Nothing is sent: it is disconnected when stderr ends.
    stderr_end: Receiver<()>,
}

impl Process {
    /// With `in_bulk`, the output is read in gulps, which is cheaper than waking for each line.
    pub fn start(program: &Program, in_bulk: bool) -> io::Result<Self> {
        let mut command = Command::new(&program.words[0]);
        command
            .args(&program.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut guard = guard(&mut command)?;
        let mut child = command
            .spawn()
            .inspect_err(|_| drop(guard.as_mut().map(Child::wait)))?;
        if let Some(input) = guard.as_mut().and_then(|guard| guard.stdin.as_mut()) {
            let _ = input.write_all(format!("{}\n", child.id()).as_bytes());
        }
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let (input, scripts) = mpsc::channel::<Script>();
        let (lines, output) = mpsc::sync_channel(2);
        let (stderr_is_open, stderr_end) = mpsc::channel::<()>();
        let last_words = Arc::<Tail>::default();
        let process = Self {
            child,
            guard,
            input: Some(input),
            output,
            last_words: Arc::clone(&last_words),
            stderr_end,
        };
        // If one of these fails, the program has gone, and the caller learns that from its output.
        let write = move |text: String| stdin.write_all(text.as_bytes());
        spawn(move || scripts.into_iter().flatten().try_for_each(write))?;
        let stdout = Metered {
            source: stdout,
            in_bulk,
            line: 0,
        };
        spawn(move || forward(stdout, &lines))?;
        let log = program.terms.log.clone();
        spawn(move || {
            let _is_open = stderr_is_open;
            last_words.follow(stderr, log)
        })?;
        Ok(process)
    }

    pub fn send(&self, script: Script) {
        let _ = self.input.as_ref().map(|input| input.send(script));
    }

    /// Closes the program's stdin, once all has been sent.
    pub fn close(&mut self) {
        self.input = None;
    }

    pub fn listen(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(patience)
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Ends the program, and returns the last lines of its stderr. One that `is_ending` may finish first.
    pub fn last_words(self, is_ending: bool) -> Vec<String> {
        if is_ending {
            let _ = self.stderr_end.recv_timeout(GRACE);
        }
        let last_words = Arc::clone(&self.last_words);
        drop(self);
        last_words.lines()
    }
}

impl Drop for Process {
    /// No wait for the program is without an end, as one of another user cannot be killed.
    fn drop(&mut self) {
        let _ = self.child.kill();
        // This closes the guard's stdin first.
        let _ = self.guard.as_mut().map(Child::wait);
        let _ = self.stderr_end.recv_timeout(GRACE);
        let began = Instant::now();
        while !self.has_ended() && began.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Gives `command` a session of its own, and so no terminal that it could stop on. The result is a shell
/// that reads the session's number, and kills what is in it when its stdin closes. So the bot and what
/// it has started end with the [`Process`], and with kyboi even if that is killed.
#[cfg(unix)]
fn guard(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    // `pkill` finds those that have made process groups of their own, as `timeout` does.
    const SCRIPT: &str =
        "trap '' HUP INT TERM; read bot || exit; read _; kill -KILL -$bot; pkill -KILL -s $bot";
    #[expect(unsafe_code, reason = "the standard library has no stable `setsid`")]
    // SAFETY: between fork and exec this makes one system call, and neither allocates nor locks.
    unsafe {
        command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?));
    }
    Command::new("/bin/sh")
        .args(["-c", SCRIPT])
        // With bash, `TMOUT` would cut the reads short.
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .map(Some)
}

#[cfg(not(unix))]
fn guard(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

fn spawn(work: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<()> {
    let builder = thread::Builder::new().stack_size(STACK);
    builder.spawn(work).map(drop)
}

fn forward(stdout: impl Read, channel: &SyncSender<String>) -> io::Result<()> {
    let mut lines = Lines::new(stdout);
    let mut text = String::new();
    while let Some((_, line)) = lines.next()? {
        text.extend([line, "\n"]);
        if !lines.is_ready() {
            channel
                .send(std::mem::take(&mut text))
                .map_err(io::Error::other)?;
        }
    }
    Ok(())
}

/// A program's stdout, which ends early if a line does not.
struct Metered<R> {
    source: R,
    in_bulk: bool,
    /// The bytes since the last read that had a line end.
    line: usize,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line > KEPT {
            return Ok(0);
        }
        if self.in_bulk {
            thread::sleep(Duration::from_millis(1));
        }
        let count = self.source.read(buffer)?;
        let has_end = buffer[..count].iter().any(|&byte| is_line_end(byte.into()));
        self.line = if has_end { 0 } else { self.line + count };
        Ok(count)
    }
}
