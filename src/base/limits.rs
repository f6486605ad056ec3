//! The limits that hold for every game. Those that a user can meet are in `capabilities` and `protocol.md`.

/// The longest line, in bytes of UTF-8 and without its line end.
pub(crate) const MAX_LINE: usize = 4096;

/// The most actions in a game.
pub(crate) const MAX_ACTIONS: usize = 1_000_000;

/// The most actions in a game that strangers play.
pub(crate) const MAX_SAFE_ACTIONS: usize = 10_000;

/// The largest record, in bytes.
pub(crate) const MAX_RECORD: u64 = 64 << 20;

/// The most steps that the exact figures of one pairing may take. A step follows one roll or move once.
pub(crate) const MAX_STEPS: u64 = 10_000_000_000;

/// The most questions that exact figures put to an outside bot.
pub(crate) const MAX_QUESTIONS: usize = 5_000_000;

/// The most of a bot's stderr that `--bot-log` keeps, in bytes.
pub(crate) const MAX_LOG: usize = 1 << 20;

/// The most bots in a league, besides `optimal`.
pub(crate) const MAX_LEAGUE: usize = 200;

/// The most strategies that may owe answers at once. Each holds a batch of questions.
pub(crate) const MAX_UNFINISHED_STRATEGIES: usize = 4;

/// The most bytes that the answers of all strategies may take.
pub(crate) const MAX_STRATEGY_BYTES: usize = 256 << 20;

/// The most named tables.
pub(crate) const MAX_TABLES: usize = 100_000;

/// The stack of each thread, in bytes. The usual 2 MiB for each of many cores would strain a memory limit.
pub(crate) const STACK: usize = 256 * 1024;
