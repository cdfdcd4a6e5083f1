use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use napi::bindgen_prelude::{Int16Array, Uint8Array, Uint32Array};
use napi::{Error, Result};
use napi_derive::napi;
use rayon::prelude::*;

use crate::files::blob_id;
use crate::parse::{Grammar, Limits, OutlineRow, Parsed};
use crate::terms::count_terms;
use crate::tokens;

const LINE_END: u16 = b'\n' as u16;

#[napi(object)]
pub struct Source {
    pub file: String,
    pub bytes: Option<Uint8Array>,
    pub language: Option<String>,
}

impl Source {
    pub fn read(&self) -> Option<Cow<'_, [u8]>> {
        self.bytes.as_deref().map(Cow::Borrowed).or_else(|| std::fs::read(&self.file).ok().map(Cow::Owned))
    }
}

#[napi(object)]
pub struct Settings {
    pub binary_probe_length: u32,
    pub minified_line_length: u32,
    pub parse_progress_reports: u32,
    pub deepest_match: u32,
    pub open_matches: u32,
    pub longest_word: u32,
    pub queries: HashMap<String, String>,
    pub opaque_nodes: HashMap<String, Vec<String>>,
    pub token_weights: Int16Array,
}

#[napi(object)]
pub struct Analysis {
    pub hash: String,
    pub skipped: Option<String>,
    pub lines: u32,
    pub tokens: u32,
    pub has_syntax_errors: bool,
    pub outline: String,
    pub terms: Uint32Array,
    pub names: Uint32Array,
}

impl Analysis {
    fn skipped(hash: String, reason: &str) -> Self {
        Self {
            hash,
            skipped: Some(reason.into()),
            lines: 0,
            tokens: 0,
            has_syntax_errors: false,
            outline: "[]".into(),
            terms: Uint32Array::new(Vec::new()),
            names: Uint32Array::new(Vec::new()),
        }
    }
}

pub struct Analyser {
    settings: Settings,
    grammars: HashMap<String, &'static Grammar>,
    weights: Box<tokens::Weights>,
}

impl Analyser {
    pub fn new(settings: Settings, sources: &[Source]) -> Result<Self> {
        let in_use: HashSet<&String> = sources.iter().filter_map(|source| source.language.as_ref()).collect();
        let compile = |name: &String| {
            let query = settings.queries.get(name).map_or("", String::as_str);
            let opaque = settings.opaque_nodes.get(name).map_or(&[][..], Vec::as_slice);
            Grammar::shared(name, query, opaque).map(|grammar| (name.clone(), grammar))
        };
        let grammars = in_use.into_par_iter().map(compile).collect::<std::result::Result<_, _>>();
        let weights = settings.token_weights.to_vec().try_into();
        let weights =
            weights.map_err(|_| Error::from_reason("the table of token weights has the wrong size"))?;
        Ok(Self { grammars: grammars.map_err(Error::from_reason)?, weights, settings })
    }

    pub fn analyse(&self, source: &Source) -> Analysis {
        let Some(bytes) = source.read() else {
            return Analysis::skipped(String::new(), "unreadable");
        };
        let hash = blob_id(&bytes);
        let text = decode(&bytes);
        let settings = &self.settings;
        if text.iter().take(settings.binary_probe_length as usize).any(|&unit| unit == 0) {
            return Analysis::skipped(hash, "binary");
        }

        let (mut lines, mut in_long_lines) = (0, 0);
        for line in text.split(|&unit| unit == LINE_END) {
            lines += 1;
            in_long_lines += if line.len() > settings.minified_line_length as usize { line.len() } else { 0 };
        }
        if in_long_lines * 2 > text.len() {
            return Analysis::skipped(hash, "minified");
        }
        let limits = Limits {
            parse_progress_reports: settings.parse_progress_reports,
            deepest_match: settings.deepest_match,
            open_matches: settings.open_matches,
        };
        let parsed = match source.language.as_ref().and_then(|name| self.grammars.get(name)) {
            Some(grammar) => {
                let utf8 = std::str::from_utf8(&bytes).ok().filter(|utf8| !utf8.starts_with('\u{FEFF}'));
                grammar.parse(&text, utf8, &limits)
            }
            None => Some(Parsed::default()),
        };
        let too_complex = Parsed { rows: Vec::new(), has_syntax_errors: true };
        let Parsed { rows, has_syntax_errors } = parsed.unwrap_or(too_complex);

        let declared = rows.iter().filter(|row| !row.kind.starts_with("import"));
        let names: Vec<u16> = declared.flat_map(|row| row.name.encode_utf16().chain([LINE_END])).collect();
        let terms_of = |text: &[u16]| Uint32Array::new(count_terms(text, settings.longest_word as usize));
        Analysis {
            hash,
            skipped: None,
            lines: lines - u32::from(text.last().is_none_or(|&unit| unit == LINE_END)),
            tokens: tokens::estimate(&text, &self.weights),
            has_syntax_errors,
            outline: rows.iter().map(OutlineRow::to_json).collect::<serde_json::Value>().to_string(),
            terms: terms_of(&text),
            names: terms_of(&names),
        }
    }
}

/// The standard decode: it honours a BOM and replaces invalid bytes.
pub fn decode(bytes: &[u8]) -> Vec<u16> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut text = vec![0; decoder.max_utf16_buffer_length(bytes.len()).expect("the bytes fit in memory")];
    let (_, _, written, _) = decoder.decode_to_utf16(bytes, &mut text, true);
    text.truncate(written);
    text
}
