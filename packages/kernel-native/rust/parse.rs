//! web-tree-sitter parses UTF-16, and error recovery weighs bytes, so text with a syntax error must be
//! parsed as UTF-16 here too. Any other gives the same tree from UTF-8, in a tenth fewer instructions.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock};

use napi_derive::napi;
use serde_json::json;
use tree_sitter::{
    Language, Node, ParseOptions, ParseState, Parser, Query, QueryCapture, QueryCursor, StreamingIterator,
    Tree,
};

use crate::allocator;

pub struct OutlineRow<'a> {
    pub kind: &'a str,
    pub name: String,
    /// The first, the last, and the name's.
    lines: [usize; 3],
    /// Name and alias, by where they stand.
    members: BTreeMap<usize, [String; 2]>,
    pattern: usize,
}

impl OutlineRow<'_> {
    pub fn to_json(&self) -> serde_json::Value {
        let [first, last, named] = self.lines;
        if self.members.is_empty() {
            return json!([self.kind, self.name, first, last, named]);
        }
        json!([self.kind, self.name, first, last, named, self.members.values().collect::<Vec<_>>()])
    }
}

#[derive(Default)]
pub struct Parsed<'a> {
    pub rows: Vec<OutlineRow<'a>>,
    pub has_syntax_errors: bool,
}

#[napi(object)]
pub struct Captured {
    pub name: String,
    pub start: u32,
    pub end: u32,
    pub line: u32,
}

#[napi(object)]
pub struct Limits {
    pub parse_progress_reports: u32,
    pub deepest_match: u32,
    pub open_matches: u32,
}

pub struct Grammar {
    language: Language,
    query: Query,
    /// By node kind: no pattern starts at or below it. Empty where the language names none.
    is_opaque: Vec<bool>,
}

type TextOf<'a> = dyn Fn(Node) -> String + 'a;
type Compiled = OnceLock<Result<Grammar, String>>;

impl Grammar {
    /// Compiling a query takes longer than parsing dozens of files, so a process does it once.
    pub fn shared(name: &str, query: &str, opaque: &[String]) -> Result<&'static Self, String> {
        static COMPILED: Mutex<BTreeMap<String, &Compiled>> = Mutex::new(BTreeMap::new());
        let key = format!("{name} {query}");
        let cell = *COMPILED.lock().unwrap().entry(key).or_insert_with(|| Box::leak(Box::default()));
        cell.get_or_init(|| Self::new(name, query, opaque)).as_ref().map_err(String::clone)
    }

    fn new(name: &str, query: &str, opaque: &[String]) -> Result<Self, String> {
        allocator::install();
        let language = Language::new(match name {
            "c" => tree_sitter_c::LANGUAGE,
            "c_sharp" => tree_sitter_c_sharp::LANGUAGE,
            "cpp" => tree_sitter_cpp::LANGUAGE,
            "go" => tree_sitter_go::LANGUAGE,
            "java" => tree_sitter_java::LANGUAGE,
            "javascript" => tree_sitter_javascript::LANGUAGE,
            "php" => tree_sitter_php::LANGUAGE_PHP,
            "python" => tree_sitter_python::LANGUAGE,
            "ruby" => tree_sitter_ruby::LANGUAGE,
            "rust" => tree_sitter_rust::LANGUAGE,
            "tsx" => tree_sitter_typescript::LANGUAGE_TSX,
            "typescript" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
            _ => return Err(format!("the native kernel has no grammar for {name}")),
        });
        let query =
            Query::new(&language, query).map_err(|error| format!("the {name} query is wrong: {error}"))?;
        let mut is_opaque = vec![false; if opaque.is_empty() { 0 } else { language.node_kind_count() }];
        for kind in opaque {
            is_opaque[usize::from(language.id_for_node_kind(kind, true))] = true;
        }
        Ok(Self { language, query, is_opaque })
    }

    /// `None` when the text takes too many steps to parse. `utf8` is the same text, if it is at hand.
    pub fn parse(&self, text: &[u16], utf8: Option<&str>, limits: &Limits) -> Option<Parsed<'_>> {
        if let Some(utf8) = utf8.map(str::as_bytes) {
            let mut read = |offset: usize, _| utf8.get(offset..).unwrap_or_default();
            let tree = self.tree(limits, true, |parser, options| {
                parser.parse_with_options(&mut read, None, Some(options))
            });
            if let Some(tree) = tree.filter(|tree| !tree.root_node().has_error()) {
                let text_of = |node: Node| String::from_utf8_lossy(&utf8[node.byte_range()]).into_owned();
                return Some(Parsed {
                    rows: self.outline(tree.root_node(), &text_of, limits),
                    has_syntax_errors: false,
                });
            }
        }
        let tree = self.utf16_tree(text, limits)?;
        Some(Parsed {
            rows: self.outline(tree.root_node(), &|node| utf16_text(text, node), limits),
            has_syntax_errors: tree.root_node().has_error(),
        })
    }

    /// The captures of each match of the query.
    pub fn matches(&self, text: &[u16], limits: &Limits) -> Vec<Vec<Captured>> {
        let Some(tree) = self.utf16_tree(text, limits) else {
            return Vec::new();
        };
        let captured = |&QueryCapture { node, index }: &QueryCapture| Captured {
            name: self.query.capture_names()[index as usize].into(),
            start: (node.start_byte() / 2) as u32,
            end: (node.end_byte() / 2) as u32,
            line: node.start_position().row as u32 + 1,
        };
        limited_cursor(limits)
            .matches(&self.query, tree.root_node(), |node: Node| std::iter::once(utf16_text(text, node)))
            .map_deref(|found| found.captures().iter().map(captured).collect())
            .collect()
    }

    fn utf16_tree(&self, text: &[u16], limits: &Limits) -> Option<Tree> {
        let mut read = |offset: usize, _| text.get(offset..).unwrap_or_default();
        self.tree(limits, false, |parser, options| {
            parser.parse_utf16_le_with_options(&mut read, None, Some(options))
        })
    }

    fn tree(
        &self,
        limits: &Limits,
        stops_at_error: bool,
        parse: impl FnOnce(&mut Parser, ParseOptions) -> Option<Tree>,
    ) -> Option<Tree> {
        let mut parser = Parser::new();
        parser.set_language(&self.language).ok()?;
        let mut reports = 0;
        let mut on_progress = |state: &ParseState| {
            reports += 1;
            let stops = reports > limits.parse_progress_reports || (stops_at_error && state.has_error());
            if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        parse(&mut parser, ParseOptions::new().progress_callback(&mut on_progress))
    }

    fn outline(&self, root: Node, text_of: &TextOf, limits: &Limits) -> Vec<OutlineRow<'_>> {
        let mut by_name = BTreeMap::new();
        let mut cursor = limited_cursor(limits);
        // After a syntax error, anything may be found anywhere.
        if self.is_opaque.is_empty() || root.has_error() {
            self.add_matches(&mut cursor, root, text_of, &mut by_name);
            return by_name.into_values().collect();
        }
        cursor.set_max_start_depth(Some(0));
        let mut walker = root.walk();
        loop {
            let node = walker.node();
            if node.child_count() > 0 && !self.is_opaque[usize::from(node.kind_id())] {
                self.add_matches(&mut cursor, node, text_of, &mut by_name);
                if walker.depth() < limits.deepest_match && walker.goto_first_child() {
                    continue;
                }
            }
            while !walker.goto_next_sibling() {
                if !walker.goto_parent() {
                    return by_name.into_values().collect();
                }
            }
        }
    }

    fn add_matches<'a>(
        &'a self,
        cursor: &mut QueryCursor,
        root: Node,
        text_of: &TextOf,
        by_name: &mut BTreeMap<usize, OutlineRow<'a>>,
    ) {
        let label = |index: u32| self.query.capture_names()[index as usize];
        let mut matches = cursor.matches(&self.query, root, |node: Node| std::iter::once(text_of(node)));
        while let Some(found) = matches.next() {
            let captures = found.captures();
            let part = |name| captures.iter().find(|capture| label(capture.index) == name).map(|it| it.node);
            let is_whole =
                |name: &str| !matches!(name, "name" | "member" | "alias" | "owner") && !name.starts_with('_');
            let Some(whole) = captures.iter().find(|capture| is_whole(label(capture.index))) else {
                continue;
            };
            let named = part("name").unwrap_or(whole.node);
            let row = by_name.entry(named.start_byte()).or_insert_with(|| OutlineRow {
                kind: "",
                name: String::new(),
                lines: [0; 3],
                members: BTreeMap::new(),
                pattern: usize::MAX,
            });
            let (member, alias) = (part("member").or_else(|| part("owner")), part("alias"));
            if let Some(start) = member.or(alias).map(|node| node.start_byte())
                && (alias.is_some() || !row.members.contains_key(&start))
            {
                row.members.insert(start, [member, alias].map(|node| node.map(text_of).unwrap_or_default()));
            }
            // Where several patterns match one name, the first in the file wins.
            if found.pattern_index < row.pattern {
                let (start, end) = (whole.node.start_position(), whole.node.end_position());
                let last_line = (start.row + 1).max(end.row + usize::from(end.column > 0));
                row.lines = [start.row + 1, last_line, named.start_position().row + 1];
                (row.kind, row.name, row.pattern) = (label(whole.index), text_of(named), found.pattern_index);
            }
        }
    }
}

fn limited_cursor(limits: &Limits) -> QueryCursor {
    let mut cursor = QueryCursor::new();
    cursor.set_max_start_depth(Some(limits.deepest_match)).set_match_limit(limits.open_matches);
    cursor
}

fn utf16_text(text: &[u16], node: Node) -> String {
    String::from_utf16_lossy(&text[node.start_byte() / 2..node.end_byte() / 2])
}
