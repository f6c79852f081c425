//! `watch` and `report --follow`.

use std::io::Write;

use super::running::{Running, get, request};
use super::{Folder, GREEDY, TWIN, engines, wait_until};

fn section(page: &str, id: &str) -> String {
    page.split(&format!("<section id=\"{id}\">")).nth(1).unwrap().split("</section>").next().unwrap().into()
}

#[test]
fn the_page_follows_its_file_and_only_this_machine_s_pages_get_it() {
    let folder = Folder::new();
    folder.succeed(&format!("match {} --seed 987654 --pairs 3 --out whole", engines("greedy club casual")));
    folder.succeed("report whole --html whole.html");
    let whole = folder.read("whole");
    let (start, rest) = whole.split_at(whole.match_indices('\n').nth(9).unwrap().0 + 20);
    folder.write("m", start);
    let mut watcher = Running::start(&folder, "watch m --no-browser");
    let follower = Running::start(&folder, "report m --html m.html --follow");
    let address = watcher.address();
    let page = get(&address, "/");
    assert!(page.contains("9 games, on paired deals") && page.contains("still be in play: 3."), "{page}");
    assert!(!page.contains("987654"));
    for foreign in ["Host: example.invalid".into(), format!("Host: {address}\r\nOrigin: http://localhost:1")]
    {
        assert!(
            ["/", "/news"].iter().all(|path| request(&address, path, &foreign).starts_with("HTTP/1.1 403"))
        );
    }

    std::fs::File::options().append(true).open(folder.path("m")).unwrap().write_all(rest.as_bytes()).unwrap();
    let is_as_reported = |page: &str| {
        let plain = folder.read("whole.html");
        ["Standings", "Ratings", "Crosstable"].iter().all(|id| section(page, id) == section(&plain, id))
            && !page.contains("still be in play")
    };
    wait_until(|| is_as_reported(&get(&address, "/")));
    wait_until(|| folder.path("m.html").exists() && is_as_reported(&folder.read("m.html")));
    drop((watcher, follower));
    assert!(!folder.path(".m.watch").exists() && folder.read("m") == whole);
}

#[test]
fn a_running_match_is_read_by_all_and_written_by_one() {
    let folder = Folder::new();
    let contest = format!("match {GREEDY} {TWIN} --pairs 1000000 --out m");
    let _match = Running::start(&folder, &contest);
    wait_until(|| folder.path("m").exists() && folder.read("m").lines().count() > 3);
    assert!(folder.report("m")["games"].as_u64() > Some(1));
    folder.refuse(&contest, 1, "another run is writing it");
    folder.refuse("merge version-1.jsonl --out m", 1, "another run is writing it");
    let mut watcher = Running::start(&folder, "watch m --no-browser");
    let address = watcher.address();
    assert!(section(&get(&address, "/"), "Standings").contains("twin"));
    wait_until(|| get(&address, "/news").contains("\"ended\":"));
}

#[test]
fn a_file_that_is_no_sound_match_is_refused() {
    let folder = Folder::new();
    folder.succeed(&format!("match {GREEDY} {TWIN} --pairs 1 --out m"));
    folder.refuse("watch words.txt --no-browser", 1, "does not start with a configuration");
    folder.refuse("watch m --anchor nobody --no-browser", 1, "no engine is named");
    folder.refuse("report - --html page --follow", 1, "cannot be followed");
    folder.refuse("report m --html m --follow", 1, "something other than a report's page");
    folder.write("m", folder.read("m").replace("\"pair\":1", "\"pair\":0"));
    folder.refuse("watch m --no-browser", 1, "line 2 is damaged");
}
