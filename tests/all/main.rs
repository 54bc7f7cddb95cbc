//! The tests that go through what is public: the library and the program. They are one binary,
//! since each would link the whole graphics stack.

mod architecture;
mod cli;
mod engine;
mod flights;
mod import;
mod inputs;
mod level;
mod rules;
mod share;
mod stored;
#[cfg(target_os = "linux")]
mod window;
