//! Finds a task's terms in indexed documents and in text. `kernel/src/search.ts` defines both.

use napi::bindgen_prelude::{Int32Array, Utf16String};
use napi_derive::napi;

const ABSENT: i32 = -1;
const COMPOUND: i32 = 0;
const SEED: u32 = 0x811c_9dc5;

/// `slots` is a table from `kernel/src/table.ts`: pairs of key and value, never full.
fn look_up(slots: &[i32], key: u32) -> Option<i32> {
    let mask = slots.len() - 2;
    let mut slot = key as usize & mask;
    while slots[slot + 1] != ABSENT {
        if slots[slot] == key as i32 {
            return Some(slots[slot + 1]);
        }
        slot = (slot + 2) & mask;
    }
    None
}

#[napi(object)]
pub struct TermMatches {
    pub pairs: Int32Array,
    pub ends: Int32Array,
}

#[napi]
pub fn match_terms(arrays: Vec<&[u32]>, bounds: &[u32], slots: &[i32]) -> TermMatches {
    let (mut pairs, mut ends) = (Vec::new(), Vec::new());
    for bound in bounds.chunks_exact(3) {
        let document = &arrays[bound[0] as usize][bound[1] as usize..bound[2] as usize];
        for pair in document.chunks_exact(2) {
            if let Some(value) = look_up(slots, pair[0]) {
                pairs.extend([value, pair[1] as i32]);
            }
        }
        ends.push(pairs.len() as i32);
    }
    TermMatches { pairs: Int32Array::new(pairs), ends: Int32Array::new(ends) }
}

#[napi]
pub fn scan_parts(text: Utf16String, slots: &[i32]) -> Int32Array {
    // Only ASCII is looked for, and this is quicker than having the engine encode UTF-8.
    let text: Vec<u8> = text.iter().map(|&unit| unit.min(0x80) as u8).collect();
    let mut hits = Vec::new();
    let mut run = 0;
    for (line, content) in (1..).zip(text.split(|&byte| byte == b'\n')) {
        for word in content.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_') {
            let (mut whole, mut parts) = (SEED, 0);
            for part in parts_of(word) {
                whole = hash(whole, part);
                parts += 1;
                if part.len() < 2 || part.iter().all(u8::is_ascii_digit) {
                    continue;
                }
                let value = look_up(slots, hash(SEED, part));
                run = value.map_or(0, |_| run + 1);
                hits.extend(value.into_iter().flat_map(|value| [value, line, run]));
            }
            if parts > 1 {
                hits.extend(look_up(slots, whole).into_iter().flat_map(|value| [value, line, COMPOUND]));
            }
        }
    }
    Int32Array::new(hits)
}

/// Cuts at underscores, `HTTPServer` after `HTTP`, and `parseURL` after `parse`.
fn parts_of(word: &[u8]) -> impl Iterator<Item = &[u8]> {
    word.split(|&byte| byte == b'_').flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let starts_part = |at: &usize| {
                rest[*at].is_ascii_uppercase()
                    && (!rest[at - 1].is_ascii_uppercase()
                        || rest.get(at + 1).is_some_and(u8::is_ascii_lowercase))
            };
            let (part, after) = rest.split_at((1..rest.len()).find(starts_part).unwrap_or(rest.len()));
            rest = after;
            (!part.is_empty()).then_some(part)
        })
    })
}

fn hash(seed: u32, part: &[u8]) -> u32 {
    part.iter()
        .fold(seed, |hash, byte| (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193))
}
