//! A running program that cannot block its caller, fill its memory or outlive it.
//!
//! Each of its pipes has a thread, and the caller waits only on channels, with a timeout.

use std::{
    io::{self, Read, Write},
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::stderr::{Log, Tail};
use crate::base::{
    limits::STACK,
    text::{KEPT, Lines, is_line_end},
};

/// How long a program gets to end by itself.
pub(super) const GRACE: Duration = Duration::from_millis(500);

/// What to send, made piece by piece as the program reads it.
pub(super) type Script = Box<dyn Iterator<Item = Vec<u8>> + Send>;

/// How a program's output is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    LineByLine,
    /// In gulps, which is cheaper than waking for each line.
    InBulk,
}

pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    guard: Guard,
    /// `None` once the input has been closed.
    input: Option<Sender<Script>>,
    unwritten_scripts: Arc<AtomicUsize>,
    /// Whole lines, as many as came together.
    output: Receiver<String>,
    last_words: Arc<Tail>,
    /// Nothing is sent: it is disconnected when stderr ends.
    stderr_end: Receiver<()>,
    /// It is deleted once the program has ended.
    _folder: Option<TempDir>,
}

impl Process {
    pub fn start(
        mut command: Command,
        folder: Option<TempDir>,
        reading: Reading,
        log: Option<Arc<Log>>,
    ) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut child, guard) = Guard::spawn(command.into())?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) = (
            child.stdin().take(),
            child.stdout().take(),
            child.stderr().take(),
        ) else {
            unreachable!("all three are piped");
        };
        let (input, scripts) = mpsc::channel::<Script>();
        let (lines, output) = mpsc::sync_channel(2);
        let (stderr_is_open, stderr_end) = mpsc::channel::<()>();
        let process = Self {
            child,
            guard,
            input: Some(input),
            unwritten_scripts: Arc::default(),
            output,
            last_words: Arc::default(),
            stderr_end,
            _folder: folder,
        };
        // If one of these threads fails, the program has gone, and the caller learns that from its output.
        let unwritten = Arc::clone(&process.unwritten_scripts);
        spawn(move || {
            for mut script in scripts {
                script.try_for_each(|piece| stdin.write_all(&piece))?;
                unwritten.fetch_sub(1, Relaxed);
            }
            Ok(())
        })?;
        let stdout = Metered {
            source: stdout,
            reading,
            line: 0,
        };
        spawn(move || forward(stdout, &lines))?;
        let last_words = Arc::clone(&process.last_words);
        spawn(move || {
            let _is_open = stderr_is_open;
            last_words.follow(stderr, log)
        })?;
        Ok(process)
    }

    pub fn send(&self, script: Script) {
        if let Some(input) = &self.input {
            self.unwritten_scripts.fetch_add(1, Relaxed);
            // A program that has gone is noticed by its output.
            let _ = input.send(script);
        }
    }

    /// Closes the program's stdin, once all has been sent.
    pub fn close(&mut self) {
        self.input = None;
    }

    /// Whether all that was sent has gone into its stdin, which is still open.
    pub fn awaits_more_input(&self) -> bool {
        self.input.is_some() && self.unwritten_scripts.load(Relaxed) == 0
    }

    pub fn listen(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(patience)
    }

    /// Whether the program itself has ended, whatever it has started.
    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.inner_mut().try_wait(), Ok(None))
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
        let _ = self.child.start_kill();
        self.guard.release();
        let _ = self.stderr_end.recv_timeout(GRACE);
        let began = Instant::now();
        while !self.has_ended() && began.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// A shell that reads the number of a bot's session, and kills what is in it when its stdin closes.
/// So the bot and what it has started end with kyboi, even if that is killed.
#[cfg(unix)]
struct Guard(std::process::Child);

#[cfg(unix)]
impl Guard {
    /// The bot gets a session of its own, and so has no terminal that it could stop on.
    fn spawn(mut bot: CommandWrap) -> io::Result<(Box<dyn ChildWrapper>, Self)> {
        // `pkill` finds those that have made process groups of their own, as `timeout` does.
        const SCRIPT: &str = "read bot || exit; read _; kill -KILL -$bot; pkill -KILL -s $bot";
        let shell = guard_shell(SCRIPT)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let mut guard = Self(shell);
        let child = bot
            .wrap(process_wrap::std::ProcessSession)
            .spawn()
            .inspect_err(|_| guard.release())?;
        if let Some(input) = &mut guard.0.stdin {
            let _ = input.write_all(format!("{}\n", child.id()).as_bytes());
        }
        Ok((child, guard))
    }

    fn release(&mut self) {
        // This closes its stdin first.
        let _ = self.0.wait();
    }
}

/// Windows needs no guard: it ends all the processes of a job when kyboi's handle on that closes.
#[cfg(windows)]
struct Guard;

#[cfg(windows)]
impl Guard {
    fn spawn(mut bot: CommandWrap) -> io::Result<(Box<dyn ChildWrapper>, Self)> {
        use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};

        /// Ctrl-C at the console does not reach such a process, so it is not taken to have crashed.
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        bot.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP))
            .wrap(KillOnDrop)
            .wrap(JobObject);
        Ok((bot.spawn()?, Self))
    }

    fn release(&mut self) {}
}

/// A shell for a guard's `script`. The signals that end kyboi leave it alone.
#[cfg(unix)]
pub(super) fn guard_shell(script: &str) -> Command {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("trap '' HUP INT TERM; {script}")]);
    // With bash, `TMOUT` would cut a read short.
    shell.env_clear().process_group(0);
    shell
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
    reading: Reading,
    /// The bytes since the last read that had a line end.
    line: usize,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line > KEPT {
            return Ok(0);
        }
        if self.reading == Reading::InBulk {
            thread::sleep(Duration::from_millis(1));
        }
        let count = self.source.read(buffer)?;
        let has_end = buffer[..count].iter().any(|&byte| is_line_end(byte.into()));
        self.line = if has_end { 0 } else { self.line + count };
        Ok(count)
    }
}
