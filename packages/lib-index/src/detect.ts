import { createHash } from "node:crypto";
import path from "node:path";
import {
  type Detector,
  type Finding,
  type Host,
  messageOf,
  type ProjectView,
  type Report,
  type ScanResult,
  type SourceFile,
} from "@bundlebox/core";
import { ignoredAmong } from "@bundlebox/lib-git";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { clip, splitLines } from "@bundlebox/lib-text";
import type { Index } from "./types.ts";

const FILES_PER_READ = 1000;
const EVIDENCE_LENGTH = 600;

/** Runs detectors over one reading of the files. One that throws becomes an error row, and the rest finish. */
export async function runDetectors(
  host: Host,
  index: Index,
  detectors: Map<string, Detector>,
): Promise<ScanResult> {
  const project = viewOf(host, index);
  const working = new Map(
    [...detectors].map(([name, detector]) => [name, { detector, reports: [] as Report[] }]),
  );
  const result: ScanResult = { findings: [], skipped: index.skipped, ran: [], errors: [] };
  const fail = (name: string, error: unknown, where = ""): void => {
    working.delete(name);
    result.errors.push({ detector: name, message: maskSecrets(`${messageOf(error)}${where}`) });
  };

  const isFor = (detector: Detector, file: string): boolean =>
    !!detector.check && file.search(detector.files ?? /^/) >= 0;
  const paths = index.files
    .map((file) => file.path)
    .filter((file) => [...detectors.values()].some((each) => isFor(each, file)));
  for (let start = 0; start < paths.length; start += FILES_PER_READ) {
    const batch = paths.slice(start, start + FILES_PER_READ);
    for (const [position, text] of (await index.read(batch)).entries()) {
      if (text === undefined) continue;
      const file = sourceFile(batch[position] ?? "", text);
      for (const [name, { detector, reports }] of working) {
        if (!isFor(detector, file.path)) continue;
        try {
          await detector.check?.(file, {
            project,
            report: (report) => reports.push({ path: file.path, ...report }),
          });
        } catch (error) {
          fail(name, error, ` (in ${file.path})`);
        }
      }
    }
    host.signal.throwIfAborted();
  }

  for (const [name, { detector, reports }] of working) {
    try {
      await detector.checkProject?.({ project, report: (report) => reports.push(report) });
      result.findings = result.findings.concat(toFindings(name, detector, reports, index));
      result.ran.push(name);
    } catch (error) {
      fail(name, error);
    }
  }
  return result;
}

function toFindings(name: string, detector: Detector, reports: Report[], index: Index): Finding[] {
  const repeats = new Map<string, number>();
  return reports.map(({ messageId, data = {}, path: file, line, ...report }) => {
    const template = detector.messages[messageId];
    if (template === undefined) throw new Error(`it reported "${messageId}", which is not in its messages`);
    if (file === undefined) throw new Error(`it reported "${messageId}" with no path`);
    const title = maskSecrets(
      template.replaceAll(/\{\{\s*(\w+)\s*\}\}/g, (whole, key: string) => String(data[key] ?? whole)),
    );
    const evidence = clip(maskSecrets(report.evidence, file), EVIDENCE_LENGTH);
    // The line is left out, so that the id survives edits above it; twins are told apart by their order.
    const identity = [name, file, messageId, evidence].join("|");
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    const fixHint = report.fixHint ?? detector.fixHint;
    return {
      id: createHash("sha1").update(`${identity}|${repeat}`).digest("hex").slice(0, 10),
      detector: name,
      severity: report.severity ?? detector.severity,
      precision: detector.precision,
      kind: detector.kind ?? "fix",
      path: file,
      line,
      title,
      evidence,
      status: "open",
      ...(fixHint && { fixHint: maskSecrets(fixHint) }),
      fileTokens: index.file(file)?.tokens ?? 0,
    };
  });
}

function sourceFile(file: string, text: string): SourceFile {
  let lines: string[] | undefined;
  return {
    path: file,
    text,
    get lines() {
      return (lines ??= splitLines(text));
    },
  };
}

function viewOf(host: Host, index: Index): ProjectView {
  const existing = new Set(index.paths.flatMap(withParents));
  const opaque = new Set(
    index.skipped.filter(({ reason }) => /link|submodule/.test(reason)).map((file) => file.path),
  );
  return {
    paths: index.paths,
    exists: (file) => existing.has(file) || withParents(file).some((parent) => opaque.has(parent)),
    ignored: (paths) => ignoredAmong(host, paths),
    async read(file) {
      const [text] = await index.read([file]);
      return text === undefined ? undefined : sourceFile(file, text);
    },
    outline: (file) => index.file(file)?.outline(),
  };
}

function withParents(file: string): string[] {
  const parent = path.posix.dirname(file);
  return parent === file ? [file] : [file, ...withParents(parent)];
}
