//! The `downhaul` program.

fn main() -> std::process::ExitCode {
    downhaul::run()
}
