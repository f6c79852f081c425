//! The `tilewright` program.

fn main() -> std::process::ExitCode {
    // Windows leaves it to each program to expand `shard-*.jsonl`.
    tilewright::run_command_line(wild::args_os())
}
