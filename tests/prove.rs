//! `tilewright prove`: its output, its file, resuming and merging.

pub mod common;

use std::fs;
use std::process::Stdio;

use common::{pipe, tilewright};
use tempfile::TempDir;

const PROVE: &str = "--size 2x3 --score 9 --lexicon words.txt --tiles tiles.txt";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("tiles.txt", "letter count value\nA 1 1\nE 1 1\nQ 1 9\nR 1 1\nS 1 1\nT 1 1\nU 1 1\n");
        folder.write(
            "words.txt",
            &"art eat tea rate tear star stare tears quart quest square quartet".replace(' ', "\n"),
        );
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = tilewright();
        command.current_dir(self.0.path()).arg("prove").args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = pipe(&mut self.command(arguments), "");
        let [stdout, stderr] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        (output.status.code().unwrap(), stdout, stderr)
    }

    fn prove(&self, arguments: &str) -> String {
        let (status, stdout, stderr) = self.run(arguments);
        assert_eq!((status, stderr.as_str()), (0, ""), "{arguments}");
        stdout
    }

    #[track_caller]
    fn refuse(&self, arguments: &str, status: i32, message: &str) {
        let outcome = self.run(arguments);
        assert!(outcome.0 == status && outcome.2.contains(message), "{arguments}: {outcome:?}");
        assert!(!outcome.1.contains("proven:"), "{arguments}: {outcome:?}");
    }
}

#[test]
fn the_trays_are_listed_best_first_with_the_solvers_scores() {
    let folder = Folder::new();
    let output = folder.prove(&format!("{PROVE} --out p --threads 3"));
    let (trays, verdict) = output.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(verdict, "proven: no other 2x3 tray scores 9 or more, mirror images and rotations aside");

    let mut engine = tilewright::Session::new();
    for (option, name) in [("Tiles", "tiles.txt"), ("Lexicon", "words.txt")] {
        engine.send(&format!("setoption name {option} value {}", folder.0.path().join(name).display()));
    }
    let mut points = Vec::new();
    for (tray, score) in
        trays.lines().map(|line| line.strip_prefix("tray ").unwrap().split_once(' ').unwrap())
    {
        assert_eq!(engine.send(&format!("boggle-score tray {tray}")), [format!("ok {score}")]);
        points.push(score.rsplit(' ').next().unwrap().parse::<u32>().unwrap());
    }
    assert!(points.len() > 3 && points.is_sorted_by(|a, b| a >= b) && points.last() >= Some(&9), "{output}");
    let optimum = engine.send("boggle-optimize size 2x3 nodes 20000").pop().unwrap();
    assert!(optimum.ends_with(&format!("points {}", points[0])), "{optimum}");

    let none = folder.prove(&PROVE.replace("9", &format!("{} --out q", points[0] + 1)));
    assert!(none.starts_with("proven: no 2x3 tray scores"), "{none}");
}

#[test]
fn a_file_cut_anywhere_after_its_first_line_is_only_appended_to() {
    let folder = Folder::new();
    let (output, whole) = (folder.prove(&format!("{PROVE} --out p")), folder.read("p"));
    let first = whole.find('\n').unwrap();
    for length in [0, first, first + 1, first + 9, whole.len() / 2, whole.len() - 1, whole.len()] {
        folder.write("cut", &whole[..length]);
        assert_eq!(folder.prove(&format!("{PROVE} --out cut")), output);
        let kept = whole[..length].rfind('\n').unwrap_or(0);
        assert!(
            folder.read("cut").starts_with(&whole[..kept])
                && folder.read("cut").lines().count() == whole.lines().count()
        );
    }
    folder.write("saved", &format!("\u{feff}{}\r\n", whole.replace('\n', "\r\n")));
    assert_eq!(folder.prove("--merge saved"), output);
}

#[test]
fn a_killed_run_goes_on_where_it_was() {
    let (folder, long) = (Folder::new(), PROVE.replace("2x3 --score 9", "3x4 --score 9000"));
    let mut run =
        folder.command(&format!("{long} --out p --threads 1")).stdout(Stdio::null()).spawn().unwrap();
    while folder.read("p").lines().count() < 4 && run.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    let kept = folder.read("p");
    assert!(folder.prove(&format!("{long} --out p")).contains("proven: "));
    assert!(folder.read("p").starts_with(&kept) && folder.read("p").lines().count() == 1 + 1120);
}

#[test]
fn shards_prove_nothing_until_all_are_merged() {
    let folder = Folder::new();
    for shard in 1..=3 {
        let output = folder.prove(&format!("{PROVE} --out s{shard} --shard {shard}/3"));
        assert!(output.lines().last().unwrap().starts_with("incomplete: 8 of 24 classes"), "{output}");
    }
    folder.refuse("--merge s1 s3 s1 --out all", 1, "some classes are missing");
    let whole = folder.prove(&format!("{PROVE} --out p"));
    assert_eq!(folder.prove("--merge s2 s1 s3"), whole);
    assert_eq!(folder.prove("--merge s2 --out all"), whole);
    assert_eq!(folder.prove(&format!("{PROVE} --out all")), whole);
}

#[test]
fn another_proofs_file_is_refused_with_the_difference_and_left_alone() {
    let folder = Folder::new();
    folder.prove(&format!("{PROVE} --out p --shard 1/2"));
    folder.write("fewer.txt", "art\neat\n");
    let before = folder.read("p");
    for (arguments, part) in [
        (PROVE.replace("2x3", "3x2"), "size"),
        (PROVE.replace('9', "10"), "score"),
        (format!("{PROVE} --minlength 4"), "rules"),
        (PROVE.replace("words.txt", "fewer.txt"), "words"),
        (PROVE.replace("tiles.txt", "english").replace('9', "9 --shard 24/24"), "tiles"),
    ] {
        folder.refuse(&format!("{arguments} --out p"), 1, &format!("differs in its {part}"));
        if part != "tiles" {
            folder.prove(&format!("{arguments} --out {part}"));
            folder.refuse(&format!("--merge p {part}"), 1, &format!("differs in its {part}"));
        }
    }
    assert_eq!(folder.read("p"), before);
}

#[test]
fn what_cannot_be_proven_or_read_is_named() {
    let folder = Folder::new();
    folder.prove(&format!("{PROVE} --out p"));
    let whole = folder.read("p");
    for (text, message) in [
        ("my notes".into(), "something other than a proof"),
        (whole.replace("\"version\":1", "\"version\":2"), "newer Tilewright"),
        (whole.replacen("\"class\":", "\"class\":99", 1), "line 2: the proof has no class 99"),
        (whole.replacen("\"trays\"", "trays", 1), "line 2 is damaged"),
    ] {
        folder.write("bad", &text);
        folder.refuse(&format!("{PROVE} --out bad"), 1, message);
        assert_eq!(folder.read("bad"), text);
    }
    folder.refuse(&format!("{} --out q", PROVE.replace("2x3", "5x5")), 2, "at most 16 cells");
    folder.refuse(&format!("{PROVE} --out q --bonus D../..."), 2, "bonus");
    folder.refuse("--size 2x3 --score 1 --lexicon words.txt --out q", 1, "too many to list");
}
