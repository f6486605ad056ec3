//! A temporary folder that is removed however kyboi ends.

use std::{
    io,
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

pub(crate) struct PrivateFolder {
    folder: TempDir,
    /// A shell that removes the folder when its stdin closes, as that does even if kyboi is killed.
    guard: Child,
}

impl PrivateFolder {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("kyboi-")?;
        let guard = guard()
            .env("FOLDER", folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { folder, guard })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for PrivateFolder {
    fn drop(&mut self) {
        // This closes its stdin first.
        let _ = self.guard.wait();
    }
}

#[cfg(unix)]
fn guard() -> Command {
    // The second try is for a bot that was still writing, or has made a folder read-only.
    const SCRIPT: &str = r#"read _
        rm -rf "$FOLDER" || { sleep 1; chmod -R u+rwx "$FOLDER"; rm -rf "$FOLDER"; }"#;
    super::process::guard_shell(SCRIPT)
}

#[cfg(windows)]
fn guard() -> Command {
    use std::os::windows::process::CommandExt;

    /// With a console of its own, neither Ctrl-C nor closing kyboi's window ends it.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    const SCRIPT: &str = r#"/d /c set /p _= & rmdir /s /q "%FOLDER%""#;
    let mut shell = Command::new("cmd");
    shell.raw_arg(SCRIPT).creation_flags(CREATE_NO_WINDOW);
    shell
}
