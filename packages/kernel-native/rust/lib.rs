//! The kernel's native implementation. `@bundlebox/kernel` defines the interface, holds the
//! queries and limits, and has a portable twin of each module here; a test keeps the two equal.

mod allocator;
mod analyse;
mod clones;
mod files;
mod http;
mod lines;
pub mod load;
mod parse;
pub mod search;
mod terms;
mod tokens;

use std::path::Path;

use napi::bindgen_prelude::{
    AsyncTask, Float64Array, ToNapiValue, TypeName, Uint8Array, Uint32Array, Utf16String,
};
use napi::{Env, Error, Result, Task};
use napi_derive::napi;
use rayon::prelude::*;

use analyse::{Analyser, Analysis, Settings, Source, decode};
use parse::{Captured, Grammar, Limits};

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
    12
}

#[napi]
pub fn stamp(root: String, joined_paths: String) -> AsyncTask<Job<Float64Array>> {
    job(move || {
        let paths: Vec<&str> = joined_paths.split_terminator('\0').collect();
        let stamps = paths.par_iter().flat_map_iter(|path| files::stamp(&Path::new(&root).join(path)));
        Ok(Float64Array::new(stamps.collect()))
    })
}

#[napi]
pub fn estimate_tokens(text: Utf16String, weights: &[i16]) -> Result<u32> {
    let weights = weights
        .try_into()
        .map_err(|_| Error::from_reason("the table of token weights has the wrong size"))?;
    Ok(tokens::estimate(&text, weights))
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
    let is_whole = |bytes: &Vec<u8>| {
        bytes.split_first_chunk().is_some_and(|(sum, rest)| u32::from_le_bytes(*sum) == crc32fast::hash(rest))
    };
    job(move || Ok(Uint8Array::new(std::fs::read(file).ok().filter(is_whole).unwrap_or_default())))
}

#[napi]
pub fn analyse(sources: Vec<Source>, settings: Settings) -> AsyncTask<Job<Vec<Analysis>>> {
    job(move || {
        let analyser = Analyser::new(settings, &sources)?;
        Ok(sources.par_iter().with_max_len(8).map(|source| analyser.analyse(source)).collect())
    })
}

#[napi]
pub fn query(
    text: Utf16String,
    language: String,
    query: String,
    limits: Limits,
) -> AsyncTask<Job<Vec<Vec<Captured>>>> {
    job(move || {
        Ok(Grammar::shared(&language, &query, &[]).map_err(Error::from_reason)?.matches(&text, &limits))
    })
}

#[napi]
pub fn clones(
    sources: Vec<Source>,
    hash_comments: Vec<bool>,
    least_length: u32,
) -> AsyncTask<Job<Uint32Array>> {
    job(move || {
        let prints = sources.par_iter().zip(hash_comments).map(|(source, has_hash_comments)| {
            clones::fingerprint(&decode(&source.read().unwrap_or_default()), has_hash_comments)
        });
        Ok(Uint32Array::new(clones::find(&prints.collect::<Vec<_>>(), least_length as usize)))
    })
}

#[napi]
pub fn scan_lines(request: lines::LineRequest) -> AsyncTask<Job<lines::ScannedLines>> {
    job(move || lines::scan(&request).map_err(|error| Error::from_reason(error.to_string())))
}
