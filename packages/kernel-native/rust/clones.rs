//! Repeated runs of lines. Mirrored by `kernel/src/portable/clones.ts`.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

const FNV_START: u32 = 0x811c_9dc5;

#[derive(Default)]
pub struct Fingerprint {
    hashes: Vec<u32>,
    line_numbers: Vec<u32>,
}

fn mix(hash: u32, value: u32) -> u32 {
    (hash ^ value).wrapping_mul(0x0100_0193)
}

/// Each copy is paired with the first place that holds its lines, and runs as far as the two agree.
pub fn find(files: &[Fingerprint], least_length: usize) -> Vec<u32> {
    let mut first_seen = FxHashMap::default();
    let mut found = Vec::new();
    for (file, Fingerprint { hashes, line_numbers }) in files.iter().enumerate() {
        let mut at = 0;
        while let Some(window) = hashes.get(at..at + least_length) {
            let mut step = 1;
            match first_seen.entry(window.iter().copied().fold(FNV_START, mix)) {
                Entry::Vacant(place) => drop(place.insert((file, at))),
                Entry::Occupied(place) => {
                    let (other_file, from) = *place.get();
                    let other: &Fingerprint = &files[other_file];
                    let room = if other_file == file { at - from } else { usize::MAX };
                    let pairs = hashes[at..].iter().zip(&other.hashes[from..]).take(room);
                    let length = pairs.take_while(|(ours, theirs)| ours == theirs).count();
                    if length >= least_length {
                        let theirs = &other.line_numbers;
                        found.extend([other_file as u32, theirs[from], theirs[from + length - 1]]);
                        found.extend([file as u32, line_numbers[at], line_numbers[at + length - 1]]);
                        found.push(length as u32);
                        step = length;
                    }
                }
            }
            at += step;
        }
    }
    found
}

/// Hashes each line that holds a word, without its comments, its spacing and what its strings hold.
pub fn fingerprint(text: &[u16], has_hash_comments: bool) -> Fingerprint {
    let starts = |at: usize, mark: &str| {
        mark.bytes().enumerate().all(|(step, byte)| text.get(at + step) == Some(&u16::from(byte)))
    };
    let mut print = Fingerprint::default();
    let (mut line, mut hash, mut has_word) = (1, FNV_START, false);
    // What ends the comment or string that is open.
    let mut closer = "";
    let mut at = 0;
    while at <= text.len() {
        let unit = text.get(at).copied().unwrap_or(u16::from(b'\n'));
        if unit == u16::from(b'\n') {
            if has_word {
                print.hashes.push(hash);
                print.line_numbers.push(line);
            }
            (line, hash, has_word) = (line + 1, FNV_START, false);
            // A lone quote, as in a regular expression or a Rust lifetime, must not swallow the file.
            if matches!(closer, "\n" | "\"" | "'") {
                closer = "";
            }
        } else if !closer.is_empty() {
            if starts(at, "\\") && closer != "*/" && !starts(at + 1, "\n") && at + 1 < text.len() {
                at += 1;
            } else if starts(at, closer) {
                (at, closer) = (at + closer.len() - 1, "");
            }
        } else if starts(at, if has_hash_comments { "#" } else { "//" }) {
            closer = "\n";
        } else if !has_hash_comments && starts(at, "/*") {
            (at, closer) = (at + 1, "*/");
        } else if let Some(triple) = ["\"\"\"", "'''", "```"].iter().find(|triple| starts(at, &triple[..1])) {
            closer = if starts(at, triple) { triple } else { &triple[..1] };
            (at, hash) = (at + closer.len() - 1, mix(hash, 0x22));
        } else if unit > 0x20 {
            hash = mix(hash, u32::from(unit));
            has_word |= unit > 0x7f || (0x61..=0x7a).contains(&(unit | 0x20));
        }
        at += 1;
    }
    print
}
