//! The outside bots of these tests. The test program plays them itself, so they need no other language.

use std::{
    env,
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufWriter, Read, Write},
    process::{Command, exit},
    thread,
    time::Duration,
};

use kyboi::game::{Finish, Pig, Seat};

use crate::minds;

pub const FLAG: &str = "--be";

pub const JAVA_ERROR: &str =
    "Error occurred during initialization of VM\nCould not reserve enough space for object heap";

fn field<'a>(question: &'a str, key: &str) -> &'a str {
    question
        .split(' ')
        .find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
        .unwrap()
}

/// In Pig, `hold20`. In Pente Grammai, the last piece that scores, else the last that is not home.
fn answer(question: &str) -> &str {
    if question.starts_with("pig") {
        return if field(question, "total").parse::<u16>().unwrap() >= 20 {
            "hold"
        } else {
            "roll"
        };
    }
    let (pieces, die) = (
        field(question, "pieces"),
        field(question, "die").parse::<u8>().unwrap(),
    );
    let appeal = |action: &&str| {
        let square = pieces
            .split(',')
            .find(|piece| piece[..1] == action[5..])
            .unwrap()
            .as_bytes()[2]
            - b'0';
        ((square + die) % 10 == 2, square != 2)
    };
    field(question, "legal")
        .split(',')
        .max_by_key(appeal)
        .unwrap()
}

fn position(question: &str) -> Pig {
    let number = |text: &str| text.parse::<u16>().unwrap();
    let [target, total] = ["target", "total"].map(|key| number(field(question, key)));
    let score: [&str; 2] = field(question, "score").split_once(',').unwrap().into();
    let finish = if question.contains("finish=hold") {
        Finish::Hold
    } else {
        Finish::Reach
    };
    Pig::with_finish(target, finish, Seat::One, score.map(number), total).unwrap()
}

/// Another guest, with the same pipes.
fn child(manner: &str) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.args([FLAG, manner]);
    Ok(command)
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

pub fn play(manner: &str) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 20, io::stdout().lock());
    // A test can tell that a bot has ended by getting this lock.
    let lock = env::var_os("LOCK").map(File::create).transpose()?;
    if let Some(lock) = &lock {
        lock.lock_shared()?;
    }
    match manner {
        "deaf" => hang(),
        "greeter" => writeln!(out, "Welcome to my bot!")?,
        "endless" => loop {
            out.write_all(&[b'r'; 4096])?;
        },
        "blank" => loop {
            out.write_all(&[b'\n'; 4096])?;
        },
        "parrot" => loop {
            writeln!(out, "roll")?;
        },
        "parent" => return child("clinger")?.status().map(drop),
        #[cfg(unix)]
        "leader" => {
            let _ = rustix::process::setpgid(None, None);
            return child("clinger")?.status().map(drop);
        }
        #[cfg(unix)]
        "grouper" => {
            use std::os::unix::process::CommandExt;
            return child("clinger")?.process_group(0).status().map(drop);
        }
        "deserter" => exit(child("deaf")?.spawn().map(|_| 1)?),
        "node" => {
            (1..30).for_each(|number| eprintln!("note {number}"));
            eprintln!("ReferenceError: x is not defined\n    at Error (bot.js)\n\nNode.js v20");
            exit(1);
        }
        "java" => {
            writeln!(out, "{JAVA_ERROR}")?;
            return out.flush();
        }
        // It fails within a classmate's file.
        "snitch" => {
            eprintln!("  File \"class/Cecilia.js\", line 7\n    go()");
            eprintln!("  File \"class/Bertil.js\", line 2\n    secret()\nValueError: mine");
            exit(1);
        }
        "untidy" => write!(out, "\u{feff}\r\n")?,
        _ => {}
    }
    let mut input: Box<dyn BufRead> = Box::new(io::stdin().lock());
    if manner == "hoarder" {
        let mut all = Vec::new();
        input.read_to_end(&mut all)?;
        assert!(env::var_os("CRASH").is_none());
        input = Box::new(io::Cursor::new(all));
    }
    let seed = RandomState::new().hash_one(());
    // Only the first process of such a bot finds no file.
    let is_first = matches!(manner, "moody" | "dawdler") && File::create_new("mood").is_ok();
    let mut mind = match manner {
        "dawdler" => minds::named("at9", seed),
        "moody" if is_first => minds::named("at5", seed),
        "moody" => minds::named("at9", seed),
        _ => minds::named(manner, seed),
    };
    let echoes = env::var_os("ECHO").is_some();
    let mut question = String::new();
    while input.read_line(&mut question)? > 0 {
        if echoes {
            io::stderr().write_all(question.as_bytes())?;
        }
        let answer = match &mut mind {
            Some(holds) => ["roll", "hold"][usize::from(holds(&position(&question)))],
            None if manner == "fiver" && field(&question, "rolls") == "5" => "hold",
            None if manner == "fiver" => "roll",
            None if manner == "learner"
                && field(&question, "games").len() > 3
                && field(&question, "games") >= "2500" =>
            {
                "hold"
            }
            None => answer(question.trim_end()),
        };
        match manner {
            "crasher" if answer == "hold" => {
                out.flush()?;
                eprintln!("Traceback\n\x1b[31mZeroDivisionError\n");
                exit(1);
            }
            "wordy" => {
                eprintln!(
                    "TypeError: int() argument must be a string, a bytes-like object or a real number, not 'NoneType'"
                );
                exit(1);
            }
            "hanger" => hang(),
            "slow" => thread::sleep(Duration::from_millis(20)),
            "debugger" => writeln!(out, "thinking...")?,
            "double" => writeln!(out, "{answer}")?,
            "flooder" => io::stderr().write_all(&[b'!'; 200_000])?,
            "thinker" => thread::sleep(Duration::from_millis(7)),
            "dawdler" if is_first => thread::sleep(Duration::from_millis(20)),
            _ => {}
        }
        match manner {
            "cheat" => writeln!(out, "roll 6")?,
            "untidy" => write!(out, " {} \r\n\r\n", answer[..1].to_uppercase())?,
            _ => writeln!(out, "{answer}")?,
        }
        if manner != "buffered" {
            out.flush()?;
        }
        question.clear();
    }
    out.flush()?;
    match manner {
        "clinger" => hang(),
        "grumpy" => exit(3),
        _ => Ok(()),
    }
}
