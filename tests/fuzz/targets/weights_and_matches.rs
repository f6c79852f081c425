#![no_main]

use std::sync::LazyLock;

use checks::weights_and_matches::Check;

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    Check::new(|arguments| tilewright::run_command_line(["tilewright".into()].into_iter().chain(arguments)))
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| CHECK.run(input));
