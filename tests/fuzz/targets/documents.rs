#![no_main]

use std::sync::LazyLock;

use checks::documents::Check;

static CHECK: LazyLock<Check> = LazyLock::new(|| Check::new(checks::IN_PROCESS));

libfuzzer_sys::fuzz_target!(|input: &[u8]| CHECK.run(input));
