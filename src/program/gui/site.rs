//! What each HTTP request gets: one of the page's files, or at `/engine` a WebSocket to a new engine.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::engine::EngineCommand;
use super::gate::Gate;
use super::page;
use super::relay::relay;
use super::uploads::LONGEST_UPLOAD;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

#[derive(Debug)]
pub struct Site {
    pub command: EngineCommand,
    pub gate: Gate,
}

impl Site {
    pub fn into_router(self) -> Router {
        Router::new()
            .route("/engine", get(run_engine))
            .fallback(get(send_file))
            .layer(middleware::from_fn(guard))
            .with_state(Arc::new(self))
    }
}

/// Every request passes here first, and every response last.
async fn guard(request: Request, next: Next) -> impl IntoResponse {
    let response = if is_own(request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Open this page at 127.0.0.1 or localhost.").into_response()
    };
    (
        [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-cache")],
        response,
    )
}

/// Another site shows in `Origin`, or in `Host` if it has pointed its own name at 127.0.0.1.
///
/// The port need not be ours, since an SSH forward changes it. A page from another port still differs in `Origin`.
fn is_own(headers: &HeaderMap) -> bool {
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        LOOPBACK_NAMES.contains(&host.host())
            && headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
    })
}

async fn send_file(uri: Uri) -> Response {
    match page::file(uri.path()) {
        Some((media_type, contents)) => ([(CONTENT_TYPE, media_type)], contents).into_response(),
        None => (StatusCode::NOT_FOUND, "There is no such file.").into_response(),
    }
}

async fn run_engine(State(site): State<Arc<Site>>, request: Request) -> Response {
    let is_from_page = request.headers().contains_key(ORIGIN);
    let limits = WebSocketConfig::default()
        .max_message_size(Some(LONGEST_UPLOAD))
        .max_frame_size(Some(LONGEST_UPLOAD));
    let (true, Ok((response, socket))) = (is_from_page, hyper_tungstenite::upgrade(request, Some(limits)))
    else {
        return (StatusCode::BAD_REQUEST, "This is the page's WebSocket.").into_response();
    };
    tokio::spawn(async move {
        if let Ok(socket) = socket.await {
            relay(socket, &site.command, &site.gate).await;
        }
    });
    response.into_response()
}
