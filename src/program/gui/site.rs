//! What each HTTP request gets: one of the page's files, or at `/engine` a WebSocket to a new engine.

use std::sync::Arc;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use hyper::{HeaderMap, Method, Request, StatusCode};
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::engine::EngineCommand;
use super::gate::Gate;
use super::page;
use super::relay::relay;
use super::uploads::LONGEST_UPLOAD;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type Response = hyper::http::Result<hyper::Response<Full<Bytes>>>;

#[derive(Debug)]
pub struct Site {
    pub port: u16,
    pub command: EngineCommand,
    pub gate: Gate,
}

impl Site {
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn respond(self: Arc<Self>, request: Request<Incoming>) -> Response {
        if !is_own(request.headers(), self.port) {
            return refuse(StatusCode::FORBIDDEN, &format!("Open {} instead.", self.url()));
        }
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return refuse(StatusCode::NOT_IMPLEMENTED, "Only GET is served.");
        }
        if request.uri().path() == "/engine" {
            return self.run_engine(request);
        }
        match page::file(request.uri().path()) {
            Some((media_type, contents)) => reply(StatusCode::OK, media_type, contents.into()),
            None => refuse(StatusCode::NOT_FOUND, "There is no such file."),
        }
    }

    fn run_engine(self: Arc<Self>, request: Request<Incoming>) -> Response {
        let is_from_page = request.headers().contains_key(ORIGIN);
        let limits = WebSocketConfig::default()
            .max_message_size(Some(LONGEST_UPLOAD))
            .max_frame_size(Some(LONGEST_UPLOAD));
        let (true, Ok((response, socket))) =
            (is_from_page, hyper_tungstenite::upgrade(request, Some(limits)))
        else {
            return refuse(StatusCode::BAD_REQUEST, "This is the page's WebSocket.");
        };
        tokio::spawn(async move {
            if let Ok(socket) = socket.await {
                relay(socket, &self.command, &self.gate).await;
            }
        });
        Ok(response)
    }
}

/// Another site shows in `Origin`, or in `Host` if it has pointed its own name at 127.0.0.1.
fn is_own(headers: &HeaderMap, port: u16) -> bool {
    // Browsers leave the default port out.
    let port = if port == 80 { String::new() } else { format!(":{port}") };
    ["127.0.0.1", "localhost"].iter().any(|name| {
        headers.get(HOST).is_some_and(|host| *host == format!("{name}{port}"))
            && headers.get(ORIGIN).is_none_or(|origin| *origin == format!("http://{name}{port}"))
    })
}

fn refuse(status: StatusCode, reason: &str) -> Response {
    reply(status, "text/plain; charset=utf-8", reason.to_owned().into())
}

fn reply(status: StatusCode, media_type: &str, body: Bytes) -> Response {
    hyper::Response::builder()
        .status(status)
        .header(CONTENT_TYPE, media_type)
        .header(CONTENT_SECURITY_POLICY, POLICY)
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(CACHE_CONTROL, "no-cache")
        .body(body.into())
}
