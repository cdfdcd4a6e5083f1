import type { Config, Environment, Host } from "./host.ts";
import type { Finding, Precision, Region, Severity, WorkKind } from "./work.ts";

/** What a file is for. `script` is the project's own tooling, and `other` is any text that is not code. */
export type Role = "source" | "test" | "example" | "script" | "generated" | "vendored" | "other";

export interface FileInfo {
  path: string;
  /** The grammar that parses it, such as `python` or `tsx`. */
  language: string | undefined;
  role: Role;
  /** git's id of its content. */
  hash: string;
  lineCount: number;
  /** An estimate. */
  tokens: number;
}

/** A piece of a file. `start` and `end` are offsets into its text. */
export interface Capture {
  text: string;
  start: number;
  end: number;
  line: number;
  endLine: number;
}

export interface SourceFile extends FileInfo {
  text: string;
  /** Without their line ends; line 1 is at index 0. */
  lines: string[];
  outline(): Outline;
  /** Parses the file and runs a tree-sitter query. Each match holds its captures by name. */
  query(source: string): Promise<Partial<Record<string, Capture>>[]>;
}

export interface Declaration {
  name: string;
  kind: string;
  /** Decorators and annotations are part of the range. */
  startLine: number;
  endLine: number;
  nameLine: number;
}

export interface Import {
  source: string;
  line: number;
  /** A `named` import uses only its members; a `module` one (Rust's `mod name;`) nothing; the rest, anything. */
  form: "named" | "namespace" | "star" | "dynamic" | "module";
  members: { name: string; alias?: string }[];
  isReexport: boolean;
}

export interface Outline {
  declarations: Declaration[];
  imports: Import[];
}

export interface Imports {
  /** `files` is empty for an import from outside the repository. */
  importsOf(path: string): (Import & { files: string[] })[];
  importersOf(path: string): string[];
  /** The file that a JavaScript specifier written in `from` leads to, with built output mapped back to source. */
  resolve(specifier: string, from: string): string | undefined;
}

/** Lines that repeat earlier ones, but for comments, spacing and what strings hold. */
export interface Clone {
  original: Region;
  copy: Region;
  /** Lines that hold no word are not counted. */
  length: number;
}

/** The files being scanned: the user's checkout, or a commit. */
export interface ProjectView {
  root: string;
  env: Environment;
  config: Config;
  /** Undefined for the checkout. */
  commit: string | undefined;
  /** Every path that git lists, including those that cannot be read as text. */
  paths: readonly string[];
  /** The indexed files. */
  files: readonly FileInfo[];
  file(path: string): FileInfo | undefined;
  /** The findings that were open before this scan. */
  findings: readonly Finding[];
  /** Says whether a path is a file, a folder that holds one, or lies inside a submodule or a link. */
  exists(path: string): boolean;
  /** Those of `paths` that git would ignore, such as build output. */
  ignored(paths: string[]): Promise<Set<string>>;
  /** Reads any listed file, even one that is too large to index. */
  read(path: string): Promise<SourceFile | undefined>;
  outline(path: string): Outline | undefined;
  imports(): Promise<Imports>;
  /** For each name, every file that holds it, and some that only hold its like. No file is read. */
  filesNaming(names: string[]): Map<string, string[]>;
  clones(paths: string[], leastLength: number): Promise<Clone[]>;
}

export interface Report {
  messageId: string;
  /** Fills the message's `{{placeholders}}`, and is kept on the finding for its fixer. */
  data?: Record<string, string | number>;
  /** Defaults to the file being checked. */
  path?: string;
  line: number;
  endLine?: number;
  related?: Region[];
  /** The text that shows the fault. The host masks secrets in it. */
  evidence: string;
  /** Tells it from the file's other findings, in place of the evidence, where that changes with every edit. */
  key?: string;
  severity?: Severity;
  precision?: Precision;
  /** Replaces the detector's general hint. */
  fixHint?: string;
  /** Set when a fixer closes it, so that no agent is paid to. */
  mechanical?: boolean;
  /** As the detector's `reportOnly`, for this finding. */
  reportOnly?: boolean;
  /** It concludes from finding no use of a thing, so it cannot judge a sparse checkout. */
  needsEveryFile?: boolean;
}

export interface DetectorContext {
  project: ProjectView;
  report(report: Report): void;
}

export interface Detector<Fact = unknown> {
  severity: Severity;
  precision: Precision;
  /** Defaults to `fix`. */
  kind?: WorkKind;
  messages: Record<string, string>;
  fixHint?: string;
  /** Set when deleting the whole file is a fair way to close a finding. */
  fixedByDeleting?: boolean;
  /** Its findings need a person's judgement, and never become units. */
  reportOnly?: boolean;
  /** It concludes from finding no use of a thing, so it cannot judge a sparse checkout. */
  needsEveryFile?: boolean;
  /** It uses no outline and no imports, so a scan of such detectors alone skips the parse. */
  textOnly?: boolean;
  /** Limits `check` and `collect` to the paths that match. */
  files?: RegExp;
  /** Unless it uses `project`, its reports are kept until the file changes. */
  check?(file: SourceFile, context: DetectorContext): void | Promise<void>;
  /** Gathers JSON about one file for `checkProject`. It is kept until the file changes. */
  collect?(file: SourceFile): Fact | undefined | Promise<Fact | undefined>;
  /** For a detector that looks across files. Called once. */
  checkProject?(context: DetectorContext, collected: ReadonlyMap<string, Fact>): void | Promise<void>;
}

/** Replaces `text.slice(start, end)`. Line ends in the new text are made to match the file's. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export type Remedy =
  /** A path that does not exist is created. */
  | { path: string; edits: Edit[] }
  /** What `act` will do, in a line, and the files that it may change. */
  | { action: string; touches?: string[] }
  /** Markdown for whoever does the work. The finding stays open. */
  | { plan: string }
  | { declined: string };

export interface Fixer {
  /** It removes something, so a heuristic finding needs `--force`. */
  destructive?: boolean;
  /** Changes nothing. Undefined says that the finding is not of the fixer's kind. */
  propose(finding: Finding, project: ProjectView): Remedy | undefined | Promise<Remedy | undefined>;
  /** Carries out a proposed action, under `--apply` only. */
  act?(finding: Finding, host: Host): Promise<void>;
}
