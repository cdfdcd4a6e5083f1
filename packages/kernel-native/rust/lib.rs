//! The kernel's native implementation. `@bundlebox/kernel` defines the interface, holds the
//! queries and limits, and has a portable twin of each module here; a test keeps the two equal.

mod allocator;
mod analyse;
mod files;
mod parse;
mod terms;
mod tokens;

use std::path::Path;

use napi::bindgen_prelude::{AsyncTask, Float64Array, ToNapiValue, TypeName, Uint8Array};
use napi::{Env, Result, Task};
use napi_derive::napi;
use rayon::prelude::*;

use analyse::{Analyser, Analysis, Settings, Source};

/// Work that runs off the event loop and settles a promise.
pub struct Job<T>(Option<Box<dyn FnOnce() -> Result<T> + Send>>);

impl<T: ToNapiValue + TypeName + Send + 'static> Task for Job<T> {
    type Output = T;
    type JsValue = T;

    fn compute(&mut self) -> Result<T> {
        self.0.take().expect("a job runs once")()
    }

    fn resolve(&mut self, _: Env, output: T) -> Result<T> {
        Ok(output)
    }
}

fn job<T: ToNapiValue + TypeName + Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> AsyncTask<Job<T>> {
    AsyncTask::new(Job(Some(Box::new(work))))
}

/// Must equal `REVISION` in the kernel package, which otherwise refuses this build.
#[napi]
pub fn revision() -> u32 {
    5
}

#[napi]
pub fn stamp(root: String, paths: Vec<String>) -> AsyncTask<Job<Float64Array>> {
    job(move || {
        let stamps = paths.par_iter().flat_map_iter(|path| files::stamp(&Path::new(&root).join(path)));
        Ok(Float64Array::new(stamps.collect()))
    })
}

#[napi]
pub fn hash(root: String, paths: Vec<String>) -> AsyncTask<Job<Vec<String>>> {
    job(move || {
        let hash_of =
            |path: &String| std::fs::read(Path::new(&root).join(path)).map(|bytes| files::blob_id(&bytes));
        Ok(paths.par_iter().map(|path| hash_of(path).unwrap_or_default()).collect())
    })
}

/// mimalloc asks for huge pages, so a large file is read with a few page faults where Node takes thousands.
#[napi]
pub fn read(file: String) -> AsyncTask<Job<Uint8Array>> {
    job(move || Ok(Uint8Array::new(std::fs::read(file).unwrap_or_default())))
}

#[napi]
pub fn analyse(sources: Vec<Source>, settings: Settings) -> AsyncTask<Job<Vec<Analysis>>> {
    job(move || {
        let analyser = Analyser::new(settings, &sources)?;
        Ok(sources.par_iter().with_max_len(8).map(|source| analyser.analyse(source)).collect())
    })
}
