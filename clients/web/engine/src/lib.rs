//! The engine as WebAssembly. JavaScript writes a line of the protocol where `reserve` says, and
//! `answer` hands the reply to the import `receive`.

use std::cell::RefCell;

use kyboi::Engine;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// 64 bits from the browser's generator.
    safe fn fresh_seed() -> u64;
    /// Copies these bytes before it returns.
    safe fn receive(start: *const u8, length: usize);
}

thread_local! {
    static LINE: RefCell<Vec<u8>> = RefCell::default();
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Starts afresh, as the program would with `--safe` and `--words` or without them.
#[unsafe(no_mangle)]
pub extern "C" fn start(is_safe: bool, has_words: bool) {
    let mut engine = if is_safe {
        Engine::safe()
    } else {
        Engine::new()
    };
    if has_words {
        engine = engine.with_words();
    }
    ENGINE.set(engine.with_seeds(|| fresh_seed()));
}

/// Makes room for a line of `length` bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    LINE.with_borrow_mut(|line| {
        line.resize(length, 0);
        line.as_mut_ptr()
    })
}

/// Answers the line that has been written. The reply to a blank one is empty.
#[unsafe(no_mangle)]
pub extern "C" fn answer(is_json: bool) {
    let line = LINE.take();
    let reply = ENGINE.with_borrow_mut(|engine| engine.execute(&String::from_utf8_lossy(&line)));
    let text = match reply {
        Some(reply) if is_json => reply.to_json(),
        Some(reply) => reply.to_string(),
        None => String::new(),
    };
    receive(text.as_ptr(), text.len());
}
