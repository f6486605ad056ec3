//! The engine behind two exports. JavaScript writes a request in JSON where `reserve` says, and
//! `answer` hands the JSON of the result to the import `receive`.

mod calls;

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
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new().with_words().with_seeds(|| fresh_seed()));
}

/// Makes room for a request of `length` bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request that has been written.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    let request = REQUEST.with_borrow(|bytes| serde_json::from_slice(bytes).unwrap_or_default());
    let result = ENGINE.with_borrow_mut(|engine| calls::answer(engine, &request));
    receive(result.as_ptr(), result.len());
}
