//! Running the real binary.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// The program, started in `tests/fixtures` and deaf to the developer's own log settings.
pub fn tilewright() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).env_remove("RUST_LOG");
    command
}

/// Runs `command` to its end with `input` piped in.
pub fn pipe(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// What the engine answers to `input`. It must exit with 0 and leave stderr empty.
pub fn replies(input: impl AsRef<[u8]>) -> String {
    let output = pipe(&mut tilewright(), input);
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""));
    String::from_utf8(output.stdout).unwrap()
}
