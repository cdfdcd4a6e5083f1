import type { Precision, Severity, WorkKind } from "./work.ts";

export interface SourceFile {
  path: string;
  text: string;
  /** Without their line ends; line 1 is at index 0. */
  lines: string[];
}

export interface Declaration {
  name: string;
  kind: string;
  startLine: number;
  endLine: number;
}

export interface Outline {
  declarations: Declaration[];
  imports: {
    source: string;
    line: number;
    /** A `named` import uses only its members; a `module` one (Rust's `mod name;`) nothing; the rest, anything. */
    form?: "named" | "namespace" | "star" | "dynamic" | "module";
    members?: { name: string; alias?: string }[];
    isReexport?: boolean;
  }[];
}

/** The files being scanned: the user's checkout, or a commit. */
export interface ProjectView {
  /** Every path that git lists, including those that cannot be read as text. */
  paths: readonly string[];
  /** Says whether a path is a file, a folder that holds one, or lies inside a submodule or a link. */
  exists(path: string): boolean;
  /** Those of `paths` that git would ignore, such as build output. */
  ignored(paths: string[]): Promise<Set<string>>;
  read(path: string): Promise<SourceFile | undefined>;
  outline(path: string): Outline | undefined;
}

export interface Report {
  messageId: string;
  /** Fills the message's `{{placeholders}}`. */
  data?: Record<string, string | number>;
  /** Defaults to the file being checked. */
  path?: string;
  line: number;
  /** The text that shows the fault. The host masks secrets in it. */
  evidence: string;
  severity?: Severity;
  /** Replaces the detector's general hint. */
  fixHint?: string;
}

export interface DetectorContext {
  project: ProjectView;
  report(report: Report): void;
}

export interface Detector {
  severity: Severity;
  precision: Precision;
  /** Defaults to `fix`. */
  kind?: WorkKind;
  messages: Record<string, string>;
  fixHint?: string;
  /** Set when deleting the whole file is a fair way to close a finding. */
  fixedByDeleting?: boolean;
  /** Limits `check` to the paths that match. */
  files?: RegExp;
  check?(file: SourceFile, context: DetectorContext): void | Promise<void>;
  /** For a detector that looks across files. Called once. */
  checkProject?(context: DetectorContext): void | Promise<void>;
}
