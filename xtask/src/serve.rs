//! Serving the app on this computer.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::{fs, thread};

use crate::files::{is_plain, media_type};
use crate::task::{Result, root};
use crate::trunk;

/// The site has a folder of its own, so that its service worker never answers for another
/// project that later uses the same port.
const FOLDER: &str = "/facedown/";

/// Saves belong to an address, so the same port is used whenever it is free.
const USUAL_PORT: u16 = 8080;

/// Builds the real site and serves it until interrupted.
pub fn release(port: Option<&str>) -> Result {
    let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let chosen = port.map(|port| {
        port.parse()
            .map_err(|_| format!("`{port}` is not a port number, such as {USUAL_PORT}"))
    });
    let chosen: Option<u16> = chosen.transpose()?;
    trunk::release()?;
    let listener = match chosen {
        Some(port) => listen(port).map_err(|error| format!("cannot use port {port}: {error}"))?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!(
        "\nPlay at http://{}{FOLDER}  (Ctrl+C stops)",
        listener.local_addr()?
    );
    for connection in listener.incoming().flatten() {
        // A connection that breaks concerns nobody else.
        thread::spawn(move || answer(&connection));
    }
    Ok(())
}

fn answer(mut connection: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(connection).lines().map_while(io::Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let mut words = request.iter().flat_map(|line| line.split(' '));
    let (method, address) = (words.next(), words.next().unwrap_or(""));
    let path = address.split('?').next().unwrap_or("");
    let file = file_name(path).map(|name| (name, fs::read(root().join("dist").join(name))));
    let (status, header, body) = match file {
        Some((name, Ok(body))) => (
            "200 OK",
            format!("Content-Type: {}", media_type(name)),
            body,
        ),
        _ if FOLDER.starts_with(path) => ("302 Found", format!("Location: {FOLDER}"), Vec::new()),
        _ => (
            "404 Not Found",
            "Content-Type: text/plain".into(),
            b"Not found".into(),
        ),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    connection.write_all(head.as_bytes())?;
    connection.write_all(if method == Some("HEAD") { &[] } else { &body })
}

/// The file of `dist/` that a path names.
fn file_name(path: &str) -> Option<&str> {
    let name = path.strip_prefix(FOLDER)?;
    let name = if name.is_empty() { "index.html" } else { name };
    name.split('/').all(is_plain).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_in_the_site_are_named() {
        assert_eq!(file_name("/facedown/"), Some("index.html"));
        assert_eq!(file_name("/facedown/icon-192.png"), Some("icon-192.png"));
        assert_eq!(file_name("/facedown/data/a.json"), Some("data/a.json"));
        for outside in [
            "/facedown//Cargo.toml",
            "/facedown/data/../../Cargo.toml",
            "/icon.svg",
            "/facedown/../Cargo.toml",
            r"/facedown/..\Cargo.toml",
        ] {
            assert_eq!(file_name(outside), None);
        }
    }
}
