//! Finding an engine's program.

use std::fs;
use std::os::unix::fs::symlink;

use crate::{Folder, GREEDY, PROGRAM};

/// The `id name` that the engine of `spec` gives, with `decoys` first on `PATH`.
fn id_of(folder: &Folder, spec: &str) -> String {
    let path = format!("{}:{}", folder.path("decoys").display(), std::env::var("PATH").unwrap());
    let arguments = format!("match --engine {spec} {GREEDY} --pairs 1 --dry-run");
    let output = folder.command(&arguments).env("PATH", path).output().unwrap();
    assert!(output.status.success(), "{spec}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().split('"').nth(1).unwrap().into()
}

fn folder_with_bots() -> Folder {
    let folder = Folder::new();
    for place in ["decoys", "some folder", "empty"] {
        fs::create_dir(folder.path(place)).unwrap();
    }
    for link in ["decoys/bot", "decoys/other bot", "some"] {
        symlink(PROGRAM, folder.path(link)).unwrap();
    }
    symlink(folder.path("passer.sh"), folder.path("some folder/bot")).unwrap();
    folder
}

#[test]
fn a_program_in_dir_comes_before_one_on_the_path() {
    let folder = folder_with_bots();
    assert_eq!(id_of(&folder, "cmd=bot dir='some folder'"), "passer");
    assert!(id_of(&folder, "cmd=bot dir=empty").starts_with("Tilewright"));
}

#[test]
fn if_the_whole_text_names_a_program_that_is_the_program() {
    let folder = folder_with_bots();
    let bot = folder.path("some folder/bot").display().to_string();
    for spec in [
        format!("'cmd={bot}'"),
        format!("'cmd={bot} name=x'"),
        format!("'name=x cmd={bot} nodes=5'"),
        "'cmd=./some folder/bot'".into(),
        "'cmd=../some folder/bot dir=empty'".into(),
        "'name=x cmd=sh passer.sh'".into(),
        "'cmd=sh passer.sh nodes=many'".into(),
    ] {
        assert_eq!(id_of(&folder, &spec), "passer", "{spec}");
    }
    assert!(id_of(&folder, "'cmd=other bot'").starts_with("Tilewright"));
}

#[test]
fn an_increment_alone_is_a_clock() {
    let folder = Folder::new();
    folder.succeed(&format!(
        "match {GREEDY} --engine cmd='sh passer.sh spy heard' --tc 0+30 --seed 0 --pairs 1 --out m"
    ));
    let heard = folder.read("heard");
    assert_eq!(heard.lines().find(|line| line.starts_with("go")), Some("go time 30000 inc 30000"));
    assert_eq!(folder.report("m")["forfeits"], 0);
}

#[test]
fn an_edited_script_or_program_is_another_engine_and_a_longer_log_is_not() {
    for cmd in ["sh passer.sh spy log", "./passer.sh spy log"] {
        let folder = Folder::new();
        let contest = |pairs| format!("match {GREEDY} --engine name=bot 'cmd={cmd}' --pairs {pairs} --out m");
        folder.write("log", "from yesterday\n");
        folder.succeed(&contest(1));
        folder.succeed(&contest(2));
        let before = folder.read("m");
        folder.write("passer.sh", folder.read("passer.sh") + "# stronger\n");
        folder.refuse(&contest(3), 1, "engine \"bot\" differs: the SHA-256 of");
        assert_eq!(folder.read("m"), before);
    }
}

#[test]
fn a_script_that_is_edited_during_the_match_is_not_started_again() {
    let folder = Folder::new();
    folder.write("bot.sh", "sh passer.sh crash; echo '# mended' >>bot.sh; exit");
    let contest = format!("match {GREEDY} --engine name=bot 'cmd=sh bot.sh' --pairs 2 --out m");
    folder.refuse(&contest, 1, "engine \"bot\" was changed during the match");
    assert_eq!(folder.games("m").len(), 1);
}

#[test]
fn options_are_sent_as_typed() {
    for options in ["'option.Skill Level=1' option.Book=", "'name=x option.Skill Level=1 option.Book='"] {
        let folder = Folder::new();
        folder.succeed(&format!(
            "match {GREEDY} --engine cmd='sh passer.sh spy heard' {options} --pairs 1 --dry-run"
        ));
        let heard = folder.read("heard");
        assert!(heard.contains("setoption name Skill Level value 1\nsetoption name Book value\n"), "{heard}");
    }
}
