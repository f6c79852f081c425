//! Ratings, pools, the page and the spreadsheet.

use serde_json::Value;

use crate::{Folder, engines};

fn row<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["standings"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
}

fn rating(report: &Value, name: &str) -> f64 {
    row(report, name)["rating"].as_f64().unwrap()
}

#[test]
fn a_pool_joins_matches_by_name_and_rates_through_a_common_opponent() {
    let folder = Folder::new();
    for (out, field, seed) in
        [("a", "static greedy", 0), ("b", "club greedy", 1), ("c", "casual beginner", 0)]
    {
        folder.succeed(&format!("match {} --pairs 15 --seed {seed} --out {out}", engines(field)));
    }
    folder.refuse("report a b", 1, "--pool");
    let pool = folder.report("a b a --pool --anchor greedy=1500");
    assert_eq!([&pool["games"], &pool["duplicates"], &pool["rating_groups"]], [60, 30, 1]);
    for (name, file) in [("static", "a"), ("club", "b")] {
        let elo = folder.report(file)["matches"][0]["elo"].as_f64().unwrap();
        assert!((rating(&pool, name) - 1500.0 - elo).abs() < 1e-6);
    }
    assert_eq!([&row(&pool, "greedy")["rating"], &row(&pool, "greedy")["rating_error"]], [1500.0, 0.0]);

    let apart = folder.report("a b c --pool");
    assert_eq!([&row(&apart, "club")["rating_group"], &row(&apart, "casual")["rating_group"]], [1, 2]);
    assert!((rating(&apart, "casual") + rating(&apart, "beginner")).abs() < 1e-6);
    assert!(folder.succeed("report a b c --pool").contains("The groups never met"));

    folder.succeed(&format!("match {} --pairs 1 --nodes 9 --out d", engines("static club")));
    assert!(folder.succeed("report a d --pool").contains("static has other settings"));
    folder.succeed(&format!("match {} --pairs 1 --rules 'wrap on' --out e", engines("static greedy")));
    folder.refuse("report a e --pool", 1, "cannot be pooled with the first file, since its rules");
    folder.refuse("report a --anchor nobody", 1, "no engine is named \"nobody\"");
    folder.refuse("report a --anchor static=nan", 1, "is a number");
    folder.refuse(
        &format!("match {} --pairs 1 --anchor nobody --out f", engines("static club")),
        1,
        "nobody",
    );
    assert!(!folder.path("f").exists());
}

#[test]
fn names_and_messages_stay_text_in_the_page_and_the_spreadsheet() {
    let folder = Folder::new();
    let text = folder.read("version-1.jsonl").replace("\"cheat\"", r#""=<b>,\"&""#);
    folder.write("m", text.replace("its move", "@</script><i>"));
    assert_eq!(folder.succeed("report m --html page --csv sheet"), folder.succeed("report m"));
    let page = folder.read("page");
    assert!(page.contains("=&lt;b&gt;,&quot;&amp;") && page.contains("@&lt;/script&gt;&lt;i&gt;"));
    assert!(!page.contains("=<b>") && !page.contains("<i>"));

    let rows: Vec<_> =
        csv::Reader::from_path(folder.path("sheet")).unwrap().into_records().flatten().collect();
    assert_eq!(rows.len(), 18);
    insta::assert_snapshot!(folder.read("sheet").strip_prefix('\u{feff}').unwrap().lines().take(4).collect::<Vec<_>>().join("\n"), @r#"
    game,pair,deal,player1,player2,result,score1,score2,moves1,moves2,time1_us,time2_us,forfeit_by,forfeit_reason,forfeit_detail,match
    1,1,'2977441480474567,static,greedy,1.0,54,53,16,15,1731,1357,,,,1
    2,1,'2977441480474567,greedy,static,0.0,56,64,18,18,859,1256,,,,1
    3,1,'2977441480474567,static,"'=<b>,""&",1.0,3,0,1,0,81,0,"'=<b>,""&",illegal,"'@</script><i> ""A1 a QQQ"" is illegal: A1 holds V, but QQQ begins with another letter",1
    "#);
}

#[test]
fn outputs_replace_only_their_own_kind() {
    let folder = Folder::new();
    let before = folder.read("version-1.jsonl");
    for _ in 0..2 {
        folder.succeed("report version-1.jsonl --html page --csv sheet");
    }
    for (flags, cause) in [
        ("--html version-1.jsonl", "something other than a report's page"),
        ("--csv page", "something other than a report's CSV"),
        ("--html new --csv absent/sheet", "no such folder"),
        ("--html new --csv ./new", "a file each"),
        ("--log-file page", "name another file"),
    ] {
        folder.refuse(&format!("report version-1.jsonl {flags}"), 1, cause);
    }
    assert!(folder.read("version-1.jsonl") == before && !folder.path("new").exists());
}

#[test]
fn the_spreadsheet_and_the_chart_end_at_an_sprt_s_verdict() {
    let folder = Folder::new();
    folder.succeed(&format!(
        "match {} --sprt 0,100 --pairs 60 --from-pair 2 --out late",
        engines("greedy greedy2")
    ));
    folder.succeed(&format!("match {} --sprt 0,100 --pairs 1 --out early", engines("greedy greedy2")));
    let report = folder.report("late early --csv sheet --html page");
    let games = report["games"].as_u64().unwrap() as usize;
    assert!(games < 100 && report["sprt"]["verdict"] == "H0");
    assert_eq!(folder.read("sheet").lines().count(), games + 1);
    let page = folder.read("page");
    let points = page.split("points=\"").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(points.split_whitespace().count(), games / 2 + 1);

    folder.succeed("merge early late --out m");
    assert_eq!(folder.games("m").len(), games, "a merge ends at the verdict");
}
