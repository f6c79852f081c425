//! The replies that `protocol.md` calls stable.

use sha2::{Digest, Sha256};
use tilewright::transcript::Runner;

use crate::{path, run};

#[test]
fn stable_replies_are_the_same() {
    let runner = Runner::new().engine(env!("CARGO_BIN_EXE_tilewright"), [""; 0]);
    for name in ["boggle", "deals", "dice", "errors", "greedy", "options", "positions", "tile-sets"] {
        let report = runner.run_file(path(&format!("release/replies/{name}.wgi"))).unwrap();
        assert!(report.holds(), "{report}");
    }
}

#[test]
fn the_stable_replies_saved_games_and_weights_of_0_2_0_are_the_same() {
    let printed = run(path("release/0.2.0"), "transcript .", "");
    assert!(printed.ends_with("transcripts: 8 passed, 0 failed\n"), "{printed}");
}

#[test]
fn the_stable_replies_of_0_3_0_are_the_same() {
    let printed = run(path("release/0.3.0"), "transcript .", "");
    assert!(printed.ends_with("transcripts: 3 passed, 0 failed\n"), "{printed}");
}

#[test]
fn the_built_in_list_has_the_same_words_in_every_alphabet() {
    for (tiles, sha256) in [
        ("english", "506c50247ca396e4207917343a36a5a0889d70d1c2ccd8c7e9440395c7c627ce"),
        ("french", "506c50247ca396e4207917343a36a5a0889d70d1c2ccd8c7e9440395c7c627ce"),
        ("german", "506c50247ca396e4207917343a36a5a0889d70d1c2ccd8c7e9440395c7c627ce"),
        ("spanish", "caf507e7303760a6456dcdeda2f66de34f5379ee9c9c6e3e55338a18414d7233"),
        ("polish", "95c8cd5406536f07ba35cfe10e6ea0000f5eb77d18f105e758cbd94aabe67c7e"),
    ] {
        let digest = Sha256::digest(run(path(""), &format!("words --tiles {tiles}"), ""));
        assert_eq!(digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), sha256, "{tiles}");
    }
}
