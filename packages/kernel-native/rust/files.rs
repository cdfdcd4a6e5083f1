use std::fs::Metadata;
use std::io::ErrorKind;
use std::path::Path;

use sha1::{Digest, Sha1};

const MISSING: f64 = -1.0;
const LINK: f64 = -2.0;
const FOLDER: f64 = -3.0;
const UNREADABLE: f64 = -4.0;

/// Size, modification time and change time, in Node's units.
pub fn stamp(file: &Path) -> [f64; 3] {
    let instead_of_size = match std::fs::symlink_metadata(file) {
        Ok(metadata) if metadata.is_file() => {
            let [modified, changed] = times(&metadata);
            return [metadata.len() as f64, modified, changed];
        }
        Ok(metadata) if metadata.is_symlink() => LINK,
        Ok(metadata) if metadata.is_dir() => FOLDER,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => MISSING,
        _ => UNREADABLE,
    };
    [instead_of_size, 0.0, 0.0]
}

#[cfg(unix)]
fn times(metadata: &Metadata) -> [f64; 2] {
    use std::os::unix::fs::MetadataExt;
    let milliseconds = |seconds: i64, nanoseconds: i64| seconds as f64 * 1e3 + nanoseconds as f64 / 1e6;
    [
        milliseconds(metadata.mtime(), metadata.mtime_nsec()),
        milliseconds(metadata.ctime(), metadata.ctime_nsec()),
    ]
}

#[cfg(not(unix))]
fn times(metadata: &Metadata) -> [f64; 2] {
    let since_epoch =
        metadata.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    [since_epoch.map_or(0.0, |time| time.as_secs_f64() * 1e3); 2]
}

pub fn blob_id(bytes: &[u8]) -> String {
    let digest = Sha1::new().chain_update(format!("blob {}\0", bytes.len())).chain_update(bytes).finalize();
    format!("{digest:x}")
}
