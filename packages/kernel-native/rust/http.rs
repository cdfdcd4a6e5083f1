//! One HTTP/1.1 connection that sends fixed bytes and discards the answer. A general client would allocate for each
//! header and body, and then the load would measure the client.

use std::io::ErrorKind;
use std::net::SocketAddr;

use httparse::Status;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// A response's head must fit in this.
const BUFFER_BYTES: usize = 64 * 1024;
const MOST_HEADERS: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    Refused,
    Connect,
    Reset,
    Timeout,
    Protocol,
    Oversize,
}

impl Failure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Refused => "refused",
            Self::Connect => "connect",
            Self::Reset => "reset",
            Self::Timeout => "timeout",
            Self::Protocol => "protocol",
            Self::Oversize => "oversize",
        }
    }
}

pub struct Request {
    pub bytes: Vec<u8>,
    pub is_head: bool,
    pub most_body_bytes: u64,
}

enum Body {
    Sized(u64),
    Chunked,
    UntilClosed,
}

struct Head {
    status: u16,
    body: Body,
    keeps_alive: bool,
}

pub struct Connection {
    stream: TcpStream,
    buffer: Box<[u8]>,
    /// The bytes from `start` to `end` are read and not yet used.
    start: usize,
    end: usize,
    keeps_alive: bool,
}

impl Connection {
    pub async fn open(addresses: &[SocketAddr]) -> Result<Self, Failure> {
        let stream = TcpStream::connect(addresses).await.map_err(|error| match error.kind() {
            ErrorKind::ConnectionRefused => Failure::Refused,
            _ => Failure::Connect,
        })?;
        stream.set_nodelay(true).map_err(|_| Failure::Reset)?;
        Ok(Self { stream, buffer: vec![0; BUFFER_BYTES].into(), start: 0, end: 0, keeps_alive: true })
    }

    /// False once the server has closed it, or has sent what nobody asked for.
    pub fn is_reusable(&self) -> bool {
        self.keeps_alive
            && self.start == self.end
            && self.stream.try_read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }

    /// Returns the status once the whole body has come.
    pub async fn exchange(&mut self, request: &Request) -> Result<u16, Failure> {
        self.stream.write_all(&request.bytes).await.map_err(|_| Failure::Reset)?;
        let head = loop {
            let head = self.parse(parse_head).await?;
            if head.status >= 200 {
                break head;
            }
        };
        self.keeps_alive = head.keeps_alive;
        let mut allowed = request.most_body_bytes;
        match head.body {
            _ if request.is_head || matches!(head.status, 204 | 304) => {}
            Body::Sized(length) => self.discard(length, &mut allowed).await?,
            Body::Chunked => self.discard_chunks(&mut allowed).await?,
            Body::UntilClosed => {
                self.keeps_alive = false;
                while self.start < self.end || self.fill().await? > 0 {
                    self.discard((self.end - self.start) as u64, &mut allowed).await?;
                }
            }
        }
        Ok(head.status)
    }

    async fn discard_chunks(&mut self, allowed: &mut u64) -> Result<(), Failure> {
        loop {
            let length = self.parse(|bytes| httparse::parse_chunk_size(bytes).ok()).await?;
            if length == 0 {
                // Trailers, up to an empty line.
                while !self.parse(parse_line).await? {}
                return Ok(());
            }
            self.discard(length, allowed).await?;
            if !self.parse(parse_line).await? {
                return Err(Failure::Protocol);
            }
        }
    }

    async fn discard(&mut self, mut length: u64, allowed: &mut u64) -> Result<(), Failure> {
        *allowed = allowed.checked_sub(length).ok_or(Failure::Oversize)?;
        loop {
            let taken = length.min((self.end - self.start) as u64);
            self.start += taken as usize;
            length -= taken;
            if length == 0 {
                return Ok(());
            }
            if self.fill().await? == 0 {
                return Err(Failure::Reset);
            }
        }
    }

    /// Reads until `parser` has enough. It gives `None` for bytes that it will never accept.
    async fn parse<T>(&mut self, parser: impl Fn(&[u8]) -> Option<Status<(usize, T)>>) -> Result<T, Failure> {
        loop {
            if self.start < self.end {
                let unused = &self.buffer[self.start..self.end];
                if let Status::Complete((length, value)) = parser(unused).ok_or(Failure::Protocol)? {
                    self.start += length;
                    return Ok(value);
                }
            }
            if self.fill().await? == 0 {
                return Err(Failure::Reset);
            }
        }
    }

    async fn fill(&mut self) -> Result<usize, Failure> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end == BUFFER_BYTES {
            return Err(Failure::Protocol);
        }
        let length = self.stream.read(&mut self.buffer[self.end..]).await.map_err(|_| Failure::Reset)?;
        self.end += length;
        Ok(length)
    }
}

/// Takes one line, and says whether it is empty.
fn parse_line(bytes: &[u8]) -> Option<Status<(usize, bool)>> {
    let end = bytes.iter().position(|&byte| byte == b'\n');
    Some(end.map_or(Status::Partial, |end| Status::Complete((end + 1, bytes[..end].trim_ascii().is_empty()))))
}

fn parse_head(bytes: &[u8]) -> Option<Status<(usize, Head)>> {
    let mut headers = [const { std::mem::MaybeUninit::uninit() }; MOST_HEADERS];
    let mut response = httparse::Response::new(&mut []);
    let parsed = httparse::ParserConfig::default().parse_response_with_uninit_headers(
        &mut response,
        bytes,
        &mut headers,
    );
    let Status::Complete(length) = parsed.ok()? else { return Some(Status::Partial) };

    let value_of = |name: &str| {
        response
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case(name))
            .map(|header| header.value)
    };
    let lists = |name: &str, word: &[u8]| {
        value_of(name).is_some_and(|value| {
            value.split(|&byte| byte == b',').any(|each| each.trim_ascii().eq_ignore_ascii_case(word))
        })
    };
    let body = match value_of("content-length") {
        _ if lists("transfer-encoding", b"chunked") => Body::Chunked,
        Some(value) => Body::Sized(std::str::from_utf8(value).ok()?.trim().parse().ok()?),
        None => Body::UntilClosed,
    };
    let keeps_alive = if response.version? == 0 {
        lists("connection", b"keep-alive")
    } else {
        !lists("connection", b"close")
    };
    Some(Status::Complete((length, Head { status: response.code?, body, keeps_alive })))
}
