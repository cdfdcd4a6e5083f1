//! Sends one request over and over on many connections. It uses one thread, which leaves the other cores to the
//! server. `LoadRequest` in the kernel package says what each field means.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::net::{SocketAddr, ToSocketAddrs};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hdrhistogram::Histogram;
use napi::bindgen_prelude::{AsyncTask, Uint8Array};
use napi_derive::napi;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::http::{Connection, Failure, Request};
use crate::{Job, job};

const STOP_POLL: Duration = Duration::from_millis(20);
/// Without a pause, a dead server would be asked as fast as the system can refuse.
const RECONNECT_PAUSE: Duration = Duration::from_millis(10);

#[napi(object)]
pub struct LoadRequest {
    pub host: String,
    pub port: u16,
    pub bytes: Uint8Array,
    pub connections: u32,
    pub seconds: f64,
    pub rate: Option<f64>,
    pub most_requests: u32,
    pub timeout_ms: u32,
    pub most_body_bytes: u32,
}

#[napi(object)]
pub struct LoadResult {
    pub seconds: f64,
    pub outcomes: BTreeMap<String, u32>,
    pub unsent: u32,
    pub micros: Vec<f64>,
}

#[napi]
#[derive(Default)]
pub struct Load {
    is_stopped: Arc<AtomicBool>,
}

#[napi]
impl Load {
    #[napi(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[napi]
    pub fn run(&self, request: LoadRequest) -> AsyncTask<Job<LoadResult>> {
        let is_stopped = self.is_stopped.clone();
        job(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            Ok(LocalSet::new().block_on(&runtime, generate(request, &is_stopped)))
        })
    }

    #[napi]
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

struct Run {
    addresses: Vec<SocketAddr>,
    request: Request,
    rate: Option<f64>,
    patience: Duration,
    start: Instant,
    end: Instant,
    planned: u32,
    claimed: Cell<u32>,
    micros: RefCell<Histogram<u64>>,
    outcomes: RefCell<Vec<(Result<u16, Failure>, u32)>>,
}

impl Run {
    fn due(&self, number: u32) -> Option<Instant> {
        self.rate.map(|rate| self.start + Duration::from_secs_f64(f64::from(number) / rate))
    }

    fn time(&self, latency: Duration) {
        self.micros.borrow_mut().saturating_record((latency.as_micros() as u64).max(1));
    }

    fn count(&self, outcome: Result<u16, Failure>) {
        let mut outcomes = self.outcomes.borrow_mut();
        match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, times)) => *times += 1,
            None => outcomes.push((outcome, 1)),
        }
    }
}

async fn generate(load: LoadRequest, is_stopped: &AtomicBool) -> LoadResult {
    let addresses = (load.host.as_str(), load.port).to_socket_addrs().map(Vec::from_iter).unwrap_or_default();
    let start = Instant::now();
    let run = Rc::new(Run {
        addresses,
        request: Request {
            bytes: load.bytes.to_vec(),
            is_head: load.bytes.starts_with(b"HEAD "),
            most_body_bytes: load.most_body_bytes.into(),
        },
        rate: load.rate,
        patience: Duration::from_millis(load.timeout_ms.into()),
        start,
        end: start + Duration::from_secs_f64(load.seconds),
        planned: load
            .rate
            .map_or(u32::MAX, |rate| (rate * load.seconds).ceil() as u32)
            .min(load.most_requests),
        claimed: Cell::new(0),
        micros: RefCell::new(Histogram::new_with_max(3_600_000_000, 3).expect("the bounds are valid")),
        outcomes: RefCell::default(),
    });

    let mut senders = JoinSet::new();
    for _ in 0..load.connections {
        senders.spawn_local(keep_sending(run.clone()));
    }
    while !senders.is_empty() && !is_stopped.load(Ordering::Relaxed) {
        let _ = timeout(STOP_POLL, senders.join_next()).await;
    }

    let finish = Instant::now();
    let mut unsent = 0;
    // What the server left no room to send has waited at least this long.
    for due in
        (run.claimed.get()..run.planned).map_while(|number| run.due(number).filter(|due| *due < finish))
    {
        run.time(finish - due);
        unsent += 1;
    }
    let name_of = |outcome: Result<u16, Failure>| {
        outcome.map_or_else(|failure| failure.name().to_owned(), |status| status.to_string())
    };
    let micros = run.micros.borrow();
    LoadResult {
        seconds: (finish - start).as_secs_f64(),
        outcomes: run.outcomes.take().into_iter().map(|(outcome, times)| (name_of(outcome), times)).collect(),
        unsent,
        micros: [0.5, 0.95, 0.99, 1.0]
            .iter()
            .filter(|_| !micros.is_empty())
            .map(|&quantile| micros.value_at_quantile(quantile) as f64)
            .collect(),
    }
}

async fn keep_sending(run: Rc<Run>) {
    let mut kept: Option<Connection> = None;
    let mut now = Instant::now();
    while now < run.end && run.claimed.get() < run.planned {
        let began = match run.due(run.claimed.replace(run.claimed.get() + 1)) {
            // A late timer is our delay, not the server's.
            Some(due) if due > now => {
                sleep_until(due).await;
                Instant::now()
            }
            due => due.unwrap_or(now),
        };
        let attempt = async {
            let mut connection = match kept.take().filter(Connection::is_reusable) {
                Some(connection) => connection,
                None => Connection::open(&run.addresses).await?,
            };
            let status = connection.exchange(&run.request).await?;
            kept = Some(connection);
            Ok(status)
        };
        let outcome = timeout(run.patience, attempt).await.unwrap_or(Err(Failure::Timeout));
        now = Instant::now();
        run.count(outcome);
        match outcome {
            Ok(_) | Err(Failure::Timeout) => run.time(now - began),
            Err(_) => {
                sleep(RECONNECT_PAUSE).await;
                now = Instant::now();
            }
        }
    }
}
