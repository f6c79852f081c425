//! Commands that run until they are stopped, and asking those that serve a page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use super::Folder;

/// A command that is asked to stop when it is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(folder: &Folder, arguments: &str) -> Self {
        let mut command = folder.command(arguments);
        #[cfg(windows)]
        super::windows::give_own_console(&mut command);
        Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Of a `watch` or a `gui`.
    pub fn address(&mut self) -> String {
        let line = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        line.split('/').nth(2).unwrap().to_owned()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            #[cfg(unix)]
            rustix::process::kill_process(
                rustix::process::Pid::from_child(&self.0),
                rustix::process::Signal::TERM,
            )
            .unwrap();
            #[cfg(windows)]
            super::windows::press_ctrl_c(&self.0);
            self.0.wait().unwrap();
        }
    }
}

pub fn request(address: &str, path: &str, headers: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub fn get(address: &str, path: &str) -> String {
    request(address, path, &format!("Host: {address}")).split_once("\r\n\r\n").unwrap().1.to_owned()
}
