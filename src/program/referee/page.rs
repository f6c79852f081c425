//! What the referee's pages share. Each is one file that loads nothing else.

use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("page.css");

/// All of a page but its body.
#[derive(Default)]
pub struct Frame<'a> {
    /// The subcommand that writes the page.
    pub writer: &'a str,
    pub title: &'a str,
    /// Added to the usual style.
    pub style: &'a str,
    /// Directives added to a Content Security Policy that allows only that style.
    pub allowed: &'a [&'a str],
    pub refresh_seconds: Option<u64>,
}

impl Frame<'_> {
    pub fn around(&self, body: Markup) -> String {
        let policy = [&["default-src 'none'", "style-src 'unsafe-inline'"], self.allowed].concat().join("; ");
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="generator" content={ "tilewright " (self.writer) };
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(policy);
                    @if let Some(seconds) = self.refresh_seconds { meta http-equiv="refresh" content=(seconds); }
                    title { (self.title) }
                    style { (PreEscaped(STYLE)) (PreEscaped(self.style)) }
                }
                body { h1 { (self.title) } (body) }
            }
        };
        page.into_string()
    }
}

/// Whether a file begins as the pages of this subcommand do.
pub fn is_page_of(writer: &str, start: &[u8]) -> bool {
    let head =
        r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="#;
    start.starts_with(format!(r#"{head}"tilewright {writer}">"#).as_bytes())
}
