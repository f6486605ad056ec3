//! Any bytes in a record: `load` is all or nothing, and what loads can be saved and loaded again.

#![no_main]

use kyboi::Engine;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    let load = |engine: &mut Engine, contents: &[u8]| {
        std::fs::write(&file, contents).unwrap();
        engine
            .execute(&format!("load \"{}\"", file.path().display()))
            .unwrap()
    };
    let mut engine = Engine::new();
    engine.execute("new pig seed=1");
    let before = engine.execute("record");
    let loaded = load(&mut engine, bytes);
    let record = engine.execute("record");
    match loaded.outcome() {
        Err(error) => {
            assert_eq!(record, before);
            assert!(!error.message().contains(char::is_control));
        }
        Ok(_) => {
            let text = record.unwrap().to_string();
            let script: Vec<&str> = text
                .lines()
                .filter_map(|line| line.strip_prefix("| "))
                .collect();
            assert_eq!(
                load(&mut Engine::new(), script.join("\n").as_bytes()),
                loaded
            );
        }
    }
});
