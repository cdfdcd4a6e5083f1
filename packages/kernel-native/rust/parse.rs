//! Parses UTF-16, as web-tree-sitter does: error recovery weighs bytes, so UTF-8 would give other trees.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use tree_sitter::{Language, Node, ParseOptions, ParseState, Parser, Query, QueryCursor, StreamingIterator};

/// Kind, name, first line and last line.
pub type OutlineRow<'a> = (&'a str, String, usize, usize);

#[derive(Default)]
pub struct Parsed<'a> {
    pub rows: Vec<OutlineRow<'a>>,
    pub has_syntax_errors: bool,
}

pub struct Grammar {
    language: Language,
    query: Query,
}

impl Grammar {
    pub fn new(name: &str, query: &str) -> Result<Self, String> {
        let language = Language::new(match name {
            "go" => tree_sitter_go::LANGUAGE,
            "java" => tree_sitter_java::LANGUAGE,
            "javascript" => tree_sitter_javascript::LANGUAGE,
            "python" => tree_sitter_python::LANGUAGE,
            "rust" => tree_sitter_rust::LANGUAGE,
            "tsx" => tree_sitter_typescript::LANGUAGE_TSX,
            "typescript" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
            _ => return Err(format!("the native kernel has no grammar for {name}")),
        });
        let query =
            Query::new(&language, query).map_err(|error| format!("the {name} query is wrong: {error}"))?;
        Ok(Self { language, query })
    }

    /// `None` when the text takes too many steps to parse.
    pub fn parse(&self, text: &[u16], most_reports: u32) -> Option<Parsed<'_>> {
        let mut parser = Parser::new();
        parser.set_language(&self.language).ok()?;
        let mut reports = 0;
        let mut on_progress = |_: &ParseState| {
            reports += 1;
            if reports > most_reports { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let options = ParseOptions::new().progress_callback(&mut on_progress);
        let mut read = |offset: usize, _| text.get(offset..).unwrap_or_default();
        let tree = parser.parse_utf16_le_with_options(&mut read, None, Some(options))?;
        Some(Parsed {
            rows: self.outline(tree.root_node(), text),
            has_syntax_errors: tree.root_node().has_error(),
        })
    }

    fn outline(&self, root: Node, text: &[u16]) -> Vec<OutlineRow<'_>> {
        let text_of =
            |node: Node| String::from_utf16_lossy(&text[node.start_byte() / 2..node.end_byte() / 2]);
        let label = |index: u32| self.query.capture_names()[index as usize];
        let mut by_name: BTreeMap<usize, (usize, OutlineRow)> = BTreeMap::new();
        let mut cursor = QueryCursor::new();
        let mut matches = cursor.matches(&self.query, root, |node: Node| std::iter::once(text_of(node)));
        while let Some(found) = matches.next() {
            let captures = found.captures();
            let is_whole = |index| label(index) != "name" && !label(index).starts_with('_');
            let Some(whole) = captures.iter().find(|capture| is_whole(capture.index)) else { continue };
            let named = captures.iter().find(|capture| label(capture.index) == "name").unwrap_or(whole).node;
            // Where several patterns match one name, the first in the file wins.
            if by_name.get(&named.start_byte()).is_some_and(|(pattern, _)| *pattern <= found.pattern_index) {
                continue;
            }
            let (start, end) = (whole.node.start_position(), whole.node.end_position());
            let last_line = (start.row + 1).max(end.row + usize::from(end.column > 0));
            let row = (label(whole.index), text_of(named), start.row + 1, last_line);
            by_name.insert(named.start_byte(), (found.pattern_index, row));
        }
        by_name.into_values().map(|(_, row)| row).collect()
    }
}
