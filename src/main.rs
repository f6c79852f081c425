//! The `tilewright` program.

fn main() -> std::process::ExitCode {
    tilewright::run_command_line(std::env::args_os())
}
