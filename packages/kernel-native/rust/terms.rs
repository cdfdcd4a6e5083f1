//! Search terms, counted by id. Text is UTF-16 throughout, so that lengths match JavaScript's.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Cjk,
    Word,
    Other,
}

/// A table, since a chain of comparisons mispredicts at nearly every character.
static CLASSES: [Class; 0x10000] = {
    let mut classes = [Class::Other; 0x10000];
    let mut unit = 0;
    while unit < classes.len() {
        classes[unit] = match unit {
            0x30..=0x39 | 0x41..=0x5A | 0x5F | 0x61..=0x7A => Class::Word,
            0xC0..=0xD6 | 0xD8..=0xF6 | 0xF8..=0x4FF => Class::Word,
            0x3040..=0x30FF | 0x3400..=0x4DBF | 0x4E00..=0x9FFF | 0xAC00..=0xD7AF => Class::Cjk,
            _ => Class::Other,
        };
        unit += 1;
    }
    classes
};

fn class_of(unit: u16) -> Class {
    CLASSES[usize::from(unit)]
}

fn within(unit: u16, first: u8, last: u8) -> bool {
    (u16::from(first)..=u16::from(last)).contains(&unit)
}

#[derive(Default)]
struct Counter {
    counts: FxHashMap<u32, u32>,
    lowered: Vec<u16>,
    /// How often the text holds the word being added.
    repeats: u32,
}

/// Pairs of term id and count, sorted by id.
pub fn count_terms(text: &[u16], longest_word: usize) -> Vec<u32> {
    let expected = text.len() / 32;
    let mut runs: FxHashMap<&[u16], u32> = FxHashMap::with_capacity_and_hasher(expected, Default::default());
    for run in text.chunk_by(|&a, &b| class_of(a) == class_of(b)) {
        if class_of(run[0]) != Class::Other {
            *runs.entry(run).or_default() += 1;
        }
    }
    let mut counter = Counter::default();
    counter.counts.reserve(runs.len());
    for (run, repeats) in runs {
        counter.repeats = repeats;
        if class_of(run[0]) == Class::Cjk {
            run.windows(run.len().min(2)).for_each(|pair| counter.add(pair, &[]));
        } else if run.len() <= longest_word {
            counter.add_word(run);
        }
    }
    let mut pairs: Vec<_> = counter.counts.into_iter().collect();
    pairs.sort_unstable();
    pairs.into_iter().flat_map(|(id, count)| [id, count]).collect()
}

impl Counter {
    fn add(&mut self, stem: &[u16], ending: &[u16]) {
        let fnv1a = |hash: u32, &unit: &u16| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193);
        *self.counts.entry(stem.iter().chain(ending).fold(0x811c_9dc5, fnv1a)).or_default() += self.repeats;
    }

    fn add_word(&mut self, word: &[u16]) {
        let mut lowered = std::mem::take(&mut self.lowered);
        lowered.clear();
        let mut parts = 0;
        for mut rest in word.split(|&unit| unit == u16::from(b'_')) {
            while !rest.is_empty() {
                let (part, after) = rest.split_at(first_part_length(rest));
                let start = lowered.len();
                push_lowercase(part, &mut lowered);
                let part = &lowered[start..];
                if part.len() > 1 && !part.iter().all(|&unit| within(unit, b'0', b'9')) {
                    self.add_stemmed(part);
                }
                parts += 1;
                rest = after;
            }
        }
        if parts > 1 {
            self.add_stemmed(&lowered);
        }
        self.lowered = lowered;
    }

    fn add_stemmed(&mut self, word: &[u16]) {
        if let Some(stem) = without(word, b"ies", 4) {
            return self.add(stem, &[u16::from(b'y')]);
        }
        let is_plural =
            |stem: &&[u16]| ![b"s", b"i", b"u"].iter().any(|end| without(stem, *end, 0).is_some());
        let word = without(word, b"s", 3).filter(is_plural).unwrap_or(word);
        let stem =
            without(word, b"ing", 5).or_else(|| without(word, b"ed", 4)).or_else(|| without(word, b"e", 3));
        self.add(stem.unwrap_or(word), &[]);
    }
}

/// The word less its ending, if it has that ending and is longer than `shortest`.
fn without<'a>(word: &'a [u16], ending: &[u8], shortest: usize) -> Option<&'a [u16]> {
    let (stem, end) = word.split_at(word.len().checked_sub(ending.len())?);
    (word.len() > shortest && end.iter().zip(ending).all(|(&unit, &byte)| unit == u16::from(byte)))
        .then_some(stem)
}

/// Cuts `HTTPServer` after `HTTP`, and `parseURL` after `parse`.
fn first_part_length(word: &[u16]) -> usize {
    let is_upper = |unit: &&u16| within(**unit, b'A', b'Z');
    let capitals = word.iter().take_while(is_upper).count();
    if capitals > 1 && word.get(capitals).is_some_and(|&unit| within(unit, b'a', b'z')) {
        return capitals - 1;
    }
    capitals + word[capitals..].iter().take_while(|unit| !is_upper(unit)).count()
}

fn push_lowercase(part: &[u16], lowered: &mut Vec<u16>) {
    if part.iter().all(|&unit| unit < 0x80) {
        lowered.extend(part.iter().map(|&unit| u16::from((unit as u8).to_ascii_lowercase())));
    } else {
        lowered.extend(String::from_utf16_lossy(part).to_lowercase().encode_utf16());
    }
}
