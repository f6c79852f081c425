//! What Windows does in its own way: processes, Ctrl-C, paths, and files that are open.

mod helper;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::Command;

pub use helper::{give_own_console, press_ctrl_c};

use crate::running::{Running, get};
use crate::{Folder, GREEDY, PROGRAM, TWIN, wait_until};

/// The SPEC of an engine that always passes, unless it has a fault.
fn passer(fault: &str) -> String {
    let program = std::env::current_exe().unwrap();
    let cmd = format!("cmd=\"{}\" {} engine:{fault}", program.display(), helper::ARGUMENTS);
    format!("name=passer {}", shell_words::quote(&cmd))
}

fn against(fault: &str, flags: &str) -> String {
    format!("match {GREEDY} --engine {} {flags} --seed 0 --pairs 1 --out m", passer(fault))
}

fn is_held(folder: &Folder, name: &str) -> bool {
    File::open(folder.path(name)).is_err_and(|error| error.kind() != ErrorKind::NotFound)
}

#[test]
fn an_engine_that_crashes_or_hangs_forfeits_and_is_started_again() {
    for (fault, limits, reason, detail) in [
        ("crash", "", "crash", "(exit code: 3), with \"out of cheese\" last on stderr"),
        ("abort", "", "crash", "exit code: 0xc0000409"),
        ("crash-leaving-child", "", "crash", "exit code: 3"),
        ("hang", "nodes=100 --hang-time 5", "hang", "go nodes 100"),
        ("hang", "tc=0.05", "overrun", "within 150ms"),
    ] {
        let folder = Folder::new();
        folder.succeed(&against(fault, limits));
        assert_eq!(folder.report("m")["forfeits_by_reason"][reason], 2, "{fault}");
        for game in folder.games("m") {
            assert!(game["forfeit"]["detail"].as_str().unwrap().contains(detail), "{fault}: {game}");
        }
        wait_until(|| !is_held(&folder, "child"));
    }
}

#[test]
fn no_engine_or_child_of_one_outlives_the_referee() {
    for is_killed in [false, true] {
        let folder = Folder::new();
        let mut referee = Running::start(&folder, &against("hang-with-child", "--hang-time 600"));
        wait_until(|| ["engine", "child"].iter().all(|name| folder.path(name).exists()));
        assert!(is_held(&folder, "engine") && is_held(&folder, "child"));
        if is_killed {
            referee.0.kill().unwrap()
        } else {
            press_ctrl_c(&referee.0)
        }
        assert_eq!(referee.0.wait().unwrap().code(), Some(1));
        wait_until(|| !is_held(&folder, "engine") && !is_held(&folder, "child"));
        assert_eq!(folder.games("m").len(), 0, "an interrupted game is no forfeit");
    }
}

#[test]
fn programs_and_files_may_have_spaces_accents_and_backslashes_in_their_paths() {
    let folder = Folder::new();
    fs::create_dir(folder.path("Zoë's böts 語")).unwrap();
    fs::copy(PROGRAM, folder.path(r"Zoë's böts 語\my bot.exe")).unwrap();
    folder.write("start it.cmd", "@\"%~dp0bot.exe\"\r\n");
    fs::copy(PROGRAM, folder.path("bot.exe")).unwrap();
    folder.write("mots fléchés.txt", folder.read("words.txt").replace('\n', "\r\n"));
    let whole = folder.path(r"Zoë's böts 語\my bot.exe").display().to_string();
    let specs = [
        format!("cmd={whole}"),
        format!("cmd=\"{whole}\" --lexicon english"),
        format!("nodes=1 cmd=\"{whole}\""),
        r#"dir=".\Zoë's böts 語" cmd="my bot""#.into(),
        r"cmd='.\start it'".into(),
    ];
    let mut command = folder.command(r"match --lexicon 'mots fléchés.txt' --pairs 1 --tournament gauntlet");
    for (number, spec) in specs.iter().enumerate() {
        command.args(["--engine", &format!("name={number}"), spec, "option.Level=greedy"]);
    }
    let output = command.args(["--out", r"Zoë's böts 語\résumé 1.jsonl"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report = folder.report("\"Zoë's böts 語/résumé 1.jsonl\"");
    assert_eq!([&report["games"], &report["forfeits"]], [8, 0]);
}

#[test]
fn a_wildcard_names_the_shards() {
    let folder = Folder::new();
    for shard in 1..=2 {
        folder
            .succeed(&format!("match {GREEDY} {TWIN} --pairs 2 --shard {shard}/2 --out shard-{shard}.jsonl"));
    }
    assert_eq!(folder.report("shard-*.jsonl")["games"], 4);
}

#[test]
fn the_command_that_a_tuning_prints_runs_in_cmd() {
    let folder = Folder::new();
    folder.write("bot.cmd", format!("@\"%BOT%\" {} engine:none\r\n", helper::ARGUMENTS));
    let tune =
        "tune --engine cmd=bot 'option.Note=a & b' --param Dial=0,-20,20,9,0.5 --rules 'size 4x4' --pairs 4";
    let bot = std::env::current_exe().unwrap();
    let output = folder.command(&format!("{tune} --out 'my tuning'")).env("BOT", &bot).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    let arguments = said.lines().last().unwrap().strip_prefix("tilewright ").expect(&said);
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!(
        "/c \"\"{}\" {arguments} --pairs 1\"",
        std::path::absolute(PROGRAM).unwrap().display()
    ));
    let output = shell.env("BOT", bot).current_dir(folder.path("")).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    let header = folder.read("my tuning.sprt.jsonl");
    assert!(header.contains("[\"Note\",\"a & b\"]") && header.contains("size 4x4"), "{header}");
}

#[test]
fn a_file_that_is_open_elsewhere_is_refused_by_its_cause() {
    let folder = Folder::new();
    folder.succeed("report version-1.jsonl --csv sheet");
    // As a spreadsheet holds it.
    let _sheet = File::options().read(true).write(true).share_mode(1).open(folder.path("sheet")).unwrap();
    folder.refuse("report version-1.jsonl --csv sheet", 1, "another program has it open");
    folder.refuse(&format!("match {GREEDY} {TWIN} --pairs 1 --out m --log-file m"), 1, "as a log");
    folder.refuse("train --games 1 --out w --log-file w", 1, "as a log");
    folder.succeed("words --log-file NUL");
}

#[test]
fn the_gui_serves_its_page_until_ctrl_c() {
    let folder = Folder::new();
    let mut gui = Running::start(&folder, "gui --port 0 --no-browser");
    let address = gui.address();
    assert!(address.starts_with("127.0.0.1:") && get(&address, "/").contains("<title>Tilewright"));
    assert!(get(&address, "/client/client.js").contains("export"));
    press_ctrl_c(&gui.0);
    assert!(gui.0.wait().unwrap().success());
}
