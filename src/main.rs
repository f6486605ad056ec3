//! The `kyboi` program.

fn main() -> std::process::ExitCode {
    kyboi::console::main()
}
