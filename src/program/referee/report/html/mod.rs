//! A report as one page that needs nothing else.

mod archive;
mod charts;
mod live;
mod page;
mod tables;

pub use archive::Archive;
pub use charts::LineChart;
pub use live::{Live, with_news};
pub use page::{PAGE, page};
