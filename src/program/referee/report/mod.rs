//! A match's statistics, for programs and for people.

mod anchor;
mod csv;
mod files;
mod games;
mod html;
mod in_memory;
mod live;
mod pool;
mod replay;
mod summary;
mod text;

pub use anchor::{Anchor, AnchorError};
pub use csv::as_text;
pub use files::ReportRequest;
pub use html::{LineChart, PAGE, with_news};
pub use in_memory::MatchInMemory;
pub use live::LiveReport;
pub use replay::{replay, verified_game};
pub use summary::Report;
pub use text::headline;
