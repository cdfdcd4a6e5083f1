//! Picks a few values from each line of a JSONL file. `kernel/src/portable/lines.ts` is its twin.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use napi_derive::napi;
use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};
use serde_json::value::RawValue;

#[napi(object)]
pub struct LineRequest {
    pub file: String,
    pub start: f64,
    pub paths: Vec<String>,
    pub telling: u32,
    pub most_bytes: f64,
    pub longest_line: f64,
}

#[napi(object)]
pub struct ScannedLines {
    pub rows: String,
    pub end: f64,
    pub unreadable: u32,
    pub has_more: bool,
}

/// The wanted paths, as a tree of keys.
#[derive(Default)]
struct Wanted {
    slots: Vec<usize>,
    slots_below: Vec<usize>,
    keys: Vec<(String, Wanted)>,
}

impl Wanted {
    fn add(&mut self, path: &str, slot: usize) {
        let mut node = self;
        for key in path.split('.') {
            node.slots_below.push(slot);
            let at = node.keys.iter().position(|(known, _)| known == key).unwrap_or(node.keys.len());
            if at == node.keys.len() {
                node.keys.push((key.to_owned(), Wanted::default()));
            }
            node = &mut node.keys[at].1;
        }
        node.slots.push(slot);
    }
}

struct Picker<'a, 'de> {
    wanted: &'a Wanted,
    values: &'a mut [&'de str],
    /// Passes over each object twice, and in return takes values that only JavaScript can hold, such as half a surrogate pair.
    is_lenient: bool,
}

impl<'de> Picker<'_, 'de> {
    fn pick(self, text: &'de str) -> serde_json::Result<()> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        deserializer.deserialize_map(self)?;
        deserializer.end()
    }
}

impl<'de> DeserializeSeed<'de> for Picker<'_, 'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        // Of a repeated key, the last counts.
        self.wanted.slots_below.iter().for_each(|&slot| self.values[slot] = "null");
        if self.wanted.slots.is_empty() && !self.is_lenient {
            return deserializer.deserialize_any(self);
        }
        let text = <&RawValue>::deserialize(deserializer)?.get();
        self.wanted.slots.iter().for_each(|&slot| self.values[slot] = text);
        if self.wanted.keys.is_empty() || !text.starts_with('{') {
            return Ok(());
        }
        self.pick(text).map_err(de::Error::custom)
    }
}

/// Text or a number where an object is wanted is rare, and is left to the lenient pass.
impl<'de> Visitor<'de> for Picker<'_, 'de> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(found) = map.next_key_seed(Key(self.wanted))? {
            match found {
                Some(wanted) => {
                    map.next_value_seed(Picker { wanted, values: self.values, is_lenient: self.is_lenient })?
                }
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<(), A::Error> {
        IgnoredAny.visit_seq(items).map(drop)
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

struct Key<'a>(&'a Wanted);

impl<'a, 'de> DeserializeSeed<'de> for Key<'a> {
    type Value = Option<&'a Wanted>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_bytes(self)
    }
}

impl<'a> Visitor<'_> for Key<'a> {
    type Value = Option<&'a Wanted>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_bytes<E>(self, name: &[u8]) -> Result<Self::Value, E> {
        Ok(self.0.keys.iter().find(|(key, _)| key.as_bytes() == name).map(|(_, wanted)| wanted))
    }
}

/// Adds the line's row if it has a telling value. False when the line is neither blank nor a JSON object.
fn add_row(line: &[u8], wanted: &Wanted, request: &LineRequest, rows: &mut String) -> bool {
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    let mut values = vec!["null"; request.paths.len()];
    let mut picks = |is_lenient| Picker { wanted, values: &mut values, is_lenient }.pick(&text).is_ok();
    if !picks(false) && !picks(true) {
        return text.bytes().all(|byte| b" \t\r\n".contains(&byte));
    }
    if values.iter().take(request.telling as usize).any(|&value| value != "null") {
        rows.push_str(if rows.len() > 1 { ",[" } else { "[" });
        for value in values {
            rows.push_str(value);
            rows.push(',');
        }
        rows.pop();
        rows.push(']');
    }
    true
}

pub fn scan(request: &LineRequest) -> io::Result<ScannedLines> {
    let mut wanted = Wanted::default();
    request.paths.iter().enumerate().for_each(|(slot, path)| wanted.add(path, slot));
    let mut file = File::open(&request.file)?;
    file.seek(SeekFrom::Start(request.start as u64))?;
    let mut reader = BufReader::with_capacity(1 << 17, file);

    let mut scanned = ScannedLines { rows: "[".into(), end: request.start, unreadable: 0, has_more: true };
    let mut line = Vec::new();
    while scanned.has_more && scanned.end - request.start < request.most_bytes {
        let mut length = 0;
        loop {
            line.clear();
            let taken = reader.by_ref().take(request.longest_line as u64 + 1).read_until(b'\n', &mut line)?;
            length += taken;
            if taken <= request.longest_line as usize || line.ends_with(b"\n") {
                break;
            }
        }
        let is_read =
            length <= request.longest_line as usize && add_row(&line, &wanted, request, &mut scanned.rows);
        scanned.has_more = line.ends_with(b"\n");
        // A last line that is still being written waits for its end.
        if is_read || scanned.has_more {
            scanned.end += length as f64;
            scanned.unreadable += u32::from(!is_read);
        }
    }
    scanned.rows.push(']');
    Ok(scanned)
}
