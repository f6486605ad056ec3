//! Stable rustdoc ignores the error code of a `compile_fail` example, so this checks it.

use std::{env, fs, path::Path, process::Command};

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn each_example_fails_only_with_its_own_error() {
    let deps = env::current_exe().unwrap().with_file_name("");
    let is_library = |name: &str| name.starts_with("libkyboi-") && name.ends_with(".rlib");
    let files = fs::read_dir(&deps).unwrap().flatten();
    let libraries = files.filter(|file| file.file_name().to_str().is_some_and(is_library));
    let library = libraries
        .max_by_key(|file| file.metadata().unwrap().modified().unwrap())
        .unwrap()
        .path();

    let (source, folder) = (
        sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")),
        tempfile::tempdir().unwrap(),
    );
    let examples: Vec<&str> = source.split("```compile_fail").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (code, rest) = example.split_once('\n').unwrap();
        let body = rest
            .split_once("```")
            .unwrap()
            .0
            .replace("/// # ", "")
            .replace("///", "");
        fs::write(
            folder.path().join("example.rs"),
            format!("fn main() {{\n{body}}}"),
        )
        .unwrap();
        let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
            .args([
                "--edition=2024",
                "--emit=metadata",
                "--error-format=short",
                "-Awarnings",
                "example.rs",
            ])
            .arg(format!("--extern=kyboi={}", library.display()))
            .arg(format!("-L{}", deps.display()))
            .current_dir(&folder)
            .output();
        let errors = String::from_utf8(output.unwrap().stderr).unwrap();
        let errors: Vec<&str> = errors
            .lines()
            .filter(|line| line.starts_with("example.rs"))
            .collect();
        let expected = format!("error[{}]", code.trim_start_matches(','));
        assert!(
            matches!(errors[..], [only] if only.contains(&expected)),
            "{body}{errors:?}"
        );
    }
}
