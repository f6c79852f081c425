#![no_main]

use std::sync::LazyLock;

use checks::words_and_tiles::Check;

static CHECK: LazyLock<Check> = LazyLock::new(Check::default);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    CHECK.run(input);
});
