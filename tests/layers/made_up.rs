//! The checks themselves, on small crates whose faults are known.

use crate::breaches;
use crate::graph::Graph;

fn graph(files: &[(&str, &str)]) -> Graph {
    Graph::new(&files.iter().map(|&(file, text)| (file.into(), text.into())).collect())
}

/// The cycles when `a.rs` uses `b.rs`, and `b.rs` has this code too.
fn cycles_with(code: &str) -> Vec<String> {
    let a = "use crate::b::B; pub struct A; pub fn run() {} pub enum Kind { One } define!(Made);
             macro_rules! shout { () => {} }";
    let lib = "#[macro_use] mod a; mod b; pub use a::{A as Renamed, run};";
    graph(&[("lib.rs", lib), ("a.rs", a), ("b.rs", &format!("pub struct B; {code}"))]).cycles()
}

#[test]
fn a_cycle_is_found_however_the_item_is_named() {
    for code in [
        "use crate::a::A;",
        "use super::{a::{self, A as Other}};",
        "use crate::Renamed;",
        "use crate::a; fn f() { a::run() }",
        "use crate::a::{self as other}; fn f(_: Vec<other::A>) {}",
        "use crate::a::*; fn f() { let run = run(); }",
        "use super::*; impl Renamed {}",
        "use crate::a::Kind::*;",
        "use crate::a::Made;",
        "pub use crate::a::A; fn f() -> A { A }",
        "fn f() { crate::a::Kind::One; }",
        "fn f() { use crate::run; }",
        "fn f() { println!(\"{}\", [crate::run()]) }",
        "fn f() { shout!() }",
        "struct S { #[arg(value_parser = crate::a::run)] field: u8 }",
        "mod inner { use super::super::a::A; }",
        "#[cfg(not(test))] use crate::a::A;",
        "#[cfg(any(unix, test))] use crate::a::A;",
    ] {
        let cycles = cycles_with(code);
        assert_eq!(cycles.len(), 1, "{code}");
        assert!(cycles[0].starts_with("a.rs -> b.rs (crate::b::B) -> a.rs ("), "{code}: {cycles:?}");
    }
}

#[test]
fn tests_comments_and_mere_re_exports_make_no_cycle() {
    for code in [
        "pub use crate::a::A;",
        "pub(crate) use crate::a::*;",
        "#[cfg(test)] use crate::a::A;",
        "#[cfg(all(test, unix))] mod tests { use crate::a::A; }",
        "#[cfg(test)] mod in_a_file_of_its_own;",
        "impl B { #[cfg(test)] fn f(_: crate::a::A) {} }",
        "fn f() { #[cfg(test)] crate::run(); }",
        "/// Like [`crate::a::A`].\nconst NAME: &str = \"crate::a::A\";",
        "use crate::a::*; fn f(run: B) { g(run); dbg!(B.run()); }",
        "use crate::a::*; use std::other::A; fn f(_: A) {}",
    ] {
        assert_eq!(cycles_with(code), [""; 0], "{code}");
    }
}

#[test]
fn a_long_cycle_is_printed_once_as_a_chain() {
    let graph = graph(&[
        ("lib.rs", "mod a; mod b; mod c; mod outside;"),
        ("a.rs", "pub struct A(crate::b::B);"),
        ("b/mod.rs", "mod deep; pub use deep::*;"),
        ("b/deep.rs", "pub struct B(crate::c::C);"),
        ("c.rs", "pub struct C(crate::a::A);"),
        ("outside.rs", "use crate::a::A;"),
    ]);
    assert_eq!(
        graph.cycles(),
        ["a.rs -> b/deep.rs (crate::b::B) -> c.rs (crate::c::C) -> a.rs (crate::a::A)"]
    );
}

#[test]
fn a_parent_may_use_its_child_or_be_used_by_it_but_not_both() {
    let cycles = |parent: &str, child: &str| {
        let parent = format!("mod solve; pub use solve::solve; pub struct Rules; {parent}");
        let child = format!("pub fn solve() {{}} {child}");
        graph(&[("lib.rs", "mod m;"), ("m/mod.rs", &parent), ("m/solve.rs", &child)]).cycles()
    };
    assert!(cycles("fn f() { solve() }", "").is_empty());
    assert!(cycles("", "use super::Rules;").is_empty());
    for parent in ["fn f() { solve() }", "fn f() { solve::solve() }", "fn f() { self::solve::solve() }"] {
        assert_eq!(cycles(parent, "use super::Rules;").len(), 1, "{parent}");
    }
}

#[test]
fn an_import_up_or_across_the_layers_is_a_breach() {
    let graph = graph(&[
        ("lib.rs", "mod top; mod left; mod right; pub use top::Top;"),
        ("top.rs", "pub struct Top(crate::left::Left);"),
        ("left.rs", "pub struct Left(crate::Top);"),
        ("right.rs", "pub use crate::left::Left;"),
    ]);
    assert_eq!(
        breaches(&graph, &[&["lib"], &["top"], &["left", "right"]]),
        ["left.rs -> top.rs (crate::Top)", "right.rs -> left.rs (crate::left::Left)"]
    );
}
