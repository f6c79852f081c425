//! Windows has no `sh` for the fixtures' engines, so this test program is started again to play their parts.

use std::env;
use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    AttachConsole, CTRL_C_EVENT, GenerateConsoleCtrlEvent, SetConsoleCtrlHandler,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, DETACHED_PROCESS};

/// The part to play follows these.
pub const ARGUMENTS: &str = "--ignored --nocapture --quiet --exact windows::helper::play_a_part";

fn helper(part: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(ARGUMENTS.split(' ')).arg(part);
    command
}

/// So that [`press_ctrl_c`] reaches nothing else.
pub fn give_own_console(command: &mut Command) {
    command.creation_flags(CREATE_NO_WINDOW);
}

/// At the console of a child that has its own.
pub fn press_ctrl_c(child: &Child) {
    let output = helper(&format!("ctrl-c:{}", child.id())).creation_flags(DETACHED_PROCESS).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "the other tests start it"]
fn play_a_part() {
    let part = env::args().next_back().unwrap();
    match part.split_once(':') {
        Some(("ctrl-c", id)) => send_ctrl_c(id.parse().unwrap()),
        Some(("hold", name)) => hang_holding(name),
        Some(("engine", fault)) => pass(fault),
        _ => {}
    }
}

#[allow(unsafe_code)]
fn send_ctrl_c(process: u32) {
    extern "system" fn ignore(_: u32) -> i32 {
        1
    }
    // SAFETY: the only pointer is to a function that does nothing.
    let is_sent = unsafe {
        AttachConsole(process) != 0
            && SetConsoleCtrlHandler(Some(ignore), 1) != 0
            && GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) != 0
    };
    assert!(is_sent, "{}", io::Error::last_os_error());
}

/// Nothing can open the file until this process has ended.
fn hang_holding(name: &str) {
    let _file = File::options().write(true).create(true).truncate(true).share_mode(0).open(name).unwrap();
    thread::sleep(Duration::from_secs(600));
}

/// As `passer.sh`, with the line ends that C and Python write here.
#[allow(clippy::zombie_processes)]
fn pass(fault: &str) {
    if fault.ends_with("child") {
        helper("hold:child").spawn().unwrap();
    }
    let mut is_detuned = false;
    for line in io::stdin().lines().map(Result::unwrap) {
        if let Some(value) = line.strip_prefix("setoption name Dial value ") {
            is_detuned = value.starts_with('-');
        }
        let reply = match (line.split(' ').next().unwrap(), fault) {
            ("wgi", _) => "id name passer\r\noption name Dial type spin default 0 min -20 max 20\r\nwgiok",
            ("isready", _) => "readyok",
            ("go", "crash" | "crash-leaving-child") => {
                eprint!("out of cheese\r\n");
                process::exit(3)
            }
            ("go", "abort") => process::abort(),
            ("go", "hang") => return hang_holding(&process::id().to_string()),
            ("go", "hang-with-child") => return hang_holding("engine"),
            ("go", _) if is_detuned => "bestmove A1 a QQQ",
            ("go", _) => "bestmove pass",
            ("quit", _) => return,
            _ => "ok",
        };
        print!("{reply}\r\n");
    }
}
