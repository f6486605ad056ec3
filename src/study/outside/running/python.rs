//! The Python on this machine, with the adapter that makes a bot of a function.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hasher},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
};

use serde_json::Value;

use super::PrivateFolder;
use crate::{
    base::text::cause_of,
    games::{Examinable, games, with_game},
    study::{exam::Question, outside::hand_ins::Survey},
};

macro_rules! adapter {
    ($($file:literal),* $(,)?) => {
        &[$(($file, include_str!(concat!("../adapter/", $file)))),*]
    };
}

/// Each file's name and text.
const ADAPTER: &[(&str, &str)] = adapter![
    "kyboi_call.py",
    "kyboi_core.py",
    "kyboi_failure.py",
    "kyboi_names.py",
    "kyboi_parameters.py",
    "kyboi_source.py",
    "kyboi_terminal.py",
    "kyboi_unread.py",
    "kyboi_unsteady.py",
];

/// Python compiles a script at every start, but a module only once.
const SCRIPT: &str = "start.py";
const SCRIPT_TEXT: &str = "import sys
if sys.version_info >= (3, 9):
    import kyboi_terminal
    kyboi_terminal.main()
";

/// What Python is called on the usual systems.
const COMMANDS: [&str; 3] = ["python3", "python", "py"];

/// A Python that is ready to make one call.
#[derive(Clone)]
pub(crate) struct Python {
    /// The interpreter itself. What stands on the path is often a wrapper that is slow to start.
    interpreter: PathBuf,
    /// Such as `choice(total, mine, theirs)`.
    call: String,
    /// It has the adapter, and a folder for each running bot.
    folder: Arc<PrivateFolder>,
}

impl Python {
    /// Finds a Python that is new enough, and has it check `call`.
    pub fn for_call(call: &str) -> Result<Self, String> {
        let folder = write_adapter()
            .map_err(|cause| format!("it needs a temporary folder: {}", cause_of(&cause)))?;
        let mut python = Self {
            interpreter: PathBuf::new(),
            call: call.into(),
            folder: Arc::new(folder),
        };
        let names = call_names().join(",");
        for command in COMMANDS {
            python.interpreter = command.into();
            let reply = reply_of(python.command("check").arg(&names), b"").unwrap_or_default();
            if let Some(flaw) = reply["flaw"].as_str() {
                return Err(flaw.into());
            }
            if let Some(interpreter) = reply["python"].as_str() {
                python.interpreter = interpreter.into();
                return Ok(python);
            }
        }
        Err("it needs Python 3.9 or later, and neither python3, python nor py is that; install it from python.org".into())
    }

    /// Reads each file, and runs none.
    pub fn survey(&self, paths: &[PathBuf]) -> Result<Vec<Survey>, String> {
        let ended_by_nul = |path: &PathBuf| [path.as_os_str().as_encoded_bytes(), b"\0"].concat();
        let input: Vec<u8> = paths.iter().flat_map(ended_by_nul).collect();
        let reply = reply_of(&mut self.command("survey"), &input).unwrap_or_default();
        let surveys = reply
            .as_array()
            .and_then(|all| all.iter().zip(paths).map(survey_in).collect());
        surveys.ok_or_else(|| "Python stopped while it was reading the files".into())
    }

    /// Starts the adapter on one of the jobs that `kyboi_terminal.py` lists.
    pub(super) fn command(&self, job: &str) -> Command {
        let mut command = Command::new(&self.interpreter);
        // No PYTHON variable has a say, and files are UTF-8, as in the page.
        command.args(["-E", "-X", "utf8"]);
        command
            .arg(self.folder().join(SCRIPT))
            .args([job, &self.call]);
        command
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }
}

fn write_adapter() -> io::Result<PrivateFolder> {
    let folder = PrivateFolder::new()?;
    for (name, text) in ADAPTER.iter().chain(&[(SCRIPT, SCRIPT_TEXT)]) {
        fs::write(folder.path().join(name), text)?;
    }
    Ok(folder)
}

/// The JSON that `command` prints after a NUL, which parts it from whatever a `sitecustomize` prints.
fn reply_of(command: &mut Command, input: &[u8]) -> Option<Value> {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.stderr(Stdio::null()).spawn().ok()?;
    // If it has gone, it has no reply.
    let _ = child.stdin.take()?.write_all(input);
    let printed = child.wait_with_output().ok()?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    serde_json::from_str(printed.rsplit_once('\0')?.1).ok()
}

fn survey_in((reply, file): (&Value, &PathBuf)) -> Option<Survey> {
    let imports = reply["imports"].as_array()?.iter();
    Some(Survey {
        defines: reply["defines"].as_bool()?,
        digest: digest(file),
        imports: imports.filter_map(Value::as_str).map(Into::into).collect(),
    })
}

/// Of the file's first MiB. One that cannot be read counts as empty here, and fails when it is run.
fn digest(file: &Path) -> String {
    let mut start = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(1 << 20).read_to_end(&mut start));
    let mut hasher = DefaultHasher::new();
    hasher.write(&start);
    hasher.finish().to_string()
}

/// The names that a call may use, in the games that a function can play.
fn call_names() -> Vec<&'static str> {
    fn of<G: Examinable>(_: G) -> Vec<&'static str> {
        Question::<G>::names()
            .filter(|_| !G::CALL_NAMES.is_empty())
            .collect()
    }
    games()
        .flat_map(|game| with_game!(game, start => of(start)))
        .collect()
}
