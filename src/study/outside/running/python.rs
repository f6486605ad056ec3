//! Starts the built-in adapter, which makes a bot of a Python function.

use std::{
    fs, io,
    path::PathBuf,
    process::{Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::study::outside::entries::{Call, SourceLine};

/// The first is the one to run.
const ADAPTER: [(&str, &str); 4] = [
    ("kyboi_main.py", include_str!("../adapter/kyboi_main.py")),
    ("kyboi_core.py", include_str!("../adapter/kyboi_core.py")),
    ("kyboi_files.py", include_str!("../adapter/kyboi_files.py")),
    (
        "kyboi_unread.py",
        include_str!("../adapter/kyboi_unread.py"),
    ),
];

/// What Python is called on the usual systems.
const COMMANDS: [&str; 3] = ["python3", "python", "py"];

/// Prints where Python is, and then what is wrong with the call, if anything. Python 2 can read it too.
const PROBE: &str = "
import sys
if sys.version_info < (3, 9):
    sys.exit(1)
sys.stdout.reconfigure(encoding='utf-8')
print(sys.executable)
try:
    compile(sys.argv[1].strip(), 'call', 'eval')
except SyntaxError as error:
    print(error.msg)
";

/// The interpreter itself. What stands on the path is often a wrapper that is slow to start.
#[derive(Clone)]
pub(crate) struct Python(PathBuf);

impl Python {
    /// Finds a Python that is new enough, and has it check the form of `call`.
    pub fn for_call(call: &Call) -> Result<Self, String> {
        let probe = |command: &&str| {
            let mut command = Command::new(command);
            let output = command
                .args(["-c", PROBE, &call.0])
                .stdin(Stdio::null())
                .output()
                .ok()?;
            output.status.success().then_some(output.stdout)
        };
        let printed = COMMANDS.iter().find_map(probe).unwrap_or_default();
        let printed = String::from_utf8_lossy(&printed);
        match printed.lines().collect::<Vec<_>>()[..] {
            [] => Err("it needs Python 3.9 or later, and neither python3, python nor py is that; install it from python.org".into()),
            [path] => Ok(Self(path.into())),
            [.., flaw] => Err(format!("the call is not Python: {flaw}")),
        }
    }
}

/// A file that defines a function.
#[derive(Clone)]
pub(crate) struct Function {
    pub python: Python,
    pub path: PathBuf,
    pub call: Call,
    pub definition: Option<SourceLine>,
}

impl Function {
    /// The command for one process, and the folder that is that process's own.
    /// `names` are those that the call may use.
    pub(super) fn command(
        &self,
        names: &[&str],
        timeout: Duration,
    ) -> io::Result<(Command, TempDir)> {
        let folder = TempDir::with_prefix("kyboi-")?;
        for (name, text) in ADAPTER {
            fs::write(folder.path().join(name), text)?;
        }
        let mut command = Command::new(&self.python.0);
        command
            // It would keep the adapter from finding its own modules.
            .env_remove("PYTHONSAFEPATH")
            .env("PYTHONIOENCODING", "utf-8")
            .arg("-B")
            .arg(folder.path().join(ADAPTER[0].0))
            .arg(&self.path)
            .arg(&self.call.0)
            .arg(names.join(","))
            .arg(folder.path().join("files"))
            .arg(timeout.as_secs_f64().to_string());
        Ok((command, folder))
    }
}
