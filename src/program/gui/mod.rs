//! The server behind `tilewright gui`. It serves `page/`, and joins each WebSocket to an engine of its own.

mod engine;
mod gate;
mod page;
mod relay;
mod server;
mod site;
mod uploads;

pub use engine::EngineCommand;
pub use gate::Gate;
pub use server::Server;
pub use uploads::Uploads;
