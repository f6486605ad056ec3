//! The outside bots of these tests. The test program plays them itself, so they need no other language.

use std::{
    collections::HashSet,
    env,
    fs::File,
    io::{self, BufRead, BufWriter, Write},
    process::{Command, exit},
    thread,
    time::Duration,
};

pub const FLAG: &str = "--be";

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
        "parent" => exit(
            Command::new(env::current_exe()?)
                .args([FLAG, "clinger"])
                .status()?
                .code()
                .unwrap_or(1),
        ),
        "untidy" => write!(out, "\u{feff}\r\n")?,
        _ => {}
    }
    let (mut asked, mut input) = (HashSet::new(), io::stdin().lock());
    let mut question = String::new();
    while input.read_line(&mut question)? > 0 {
        let answer = answer(question.trim_end());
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
            "strict" => assert!(asked.insert(question.clone()), "asked twice"),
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
