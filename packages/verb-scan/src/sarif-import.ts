import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import {
  type Finding,
  type Host,
  messageOf,
  type ProjectView,
  type ScanResult,
  UserError,
} from "@bundlebox/core";
import { findingId } from "@bundlebox/lib-findings";
import { openProject } from "@bundlebox/lib-scan";
import { isSecretFile, MASK, maskSecrets } from "@bundlebox/lib-secrets";
import { clip, decodeText, splitLines } from "@bundlebox/lib-text";
import type { Log } from "sarif";
import { type Reported, type ReportedRun, runsOf } from "./sarif-read.ts";

const MOST_BYTES = 100 * 1024 * 1024;

/** Each tool becomes the detector `sarif:<tool>`, and its results replace those of its last import. */
export async function importSarif(host: Host, files: string[]): Promise<ScanResult> {
  const runs: ReportedRun[] = [];
  for (const file of files) runs.push(...(await readRuns(host, file)));
  const { view } = await openProject(host, { textOnly: true });
  const result: ScanResult = { findings: [], skipped: [], ran: [], errors: [] };
  const repeats = new Map<string, number>();
  const masked = new Map<string, string[]>();

  for (const { tool, failure, results } of runs) {
    const detector = `sarif:${tool
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}]+/gu, "-")
      .replaceAll(/^-|-$/g, "")}`;
    if (failure === undefined) result.ran.push(detector);
    else result.errors.push({ detector, message: clip(maskSecrets(failure), 300) });
    for (const reported of results) {
      const file = await fileOf(host, view, reported.place);
      if (!file) {
        const reason = reported.place
          ? "not an indexed file of this repository"
          : "a result that names no file";
        result.skipped.push({ path: maskSecrets(reported.place || reported.rule), reason });
        continue;
      }
      if (!masked.has(file.path)) masked.set(file.path, splitLines(maskSecrets(file.text, file.path)));
      const text = masked.get(file.path)?.[reported.line - 1] ?? "";
      const evidence = isSecretFile(file.path) ? MASK : clip(text.trim(), 300);
      const identity = [detector, file.path, reported.rule, evidence].join("|");
      repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
      const id = findingId(`${identity}|${repeats.get(identity)}`);
      result.findings.push({
        id,
        detector,
        path: file.path,
        evidence,
        fileTokens: file.tokens,
        fileHash: file.hash,
        ...described(reported),
      });
    }
  }
  const failed = new Set(result.errors.map(({ detector }) => detector));
  return { ...result, ran: [...new Set(result.ran)].filter((name) => !failed.has(name)) };
}

function described({
  rule,
  message,
  severity,
  line,
  endLine,
}: Reported): Omit<Finding, "id" | "detector" | "path" | "evidence" | "fileTokens"> {
  const said = clip(maskSecrets(message).replaceAll(/\s+/g, " ").trim(), 300);
  const name = clip(maskSecrets(rule), 100);
  const title = name && said ? `${said} (${name})` : said || name;
  return {
    rule: name,
    severity,
    precision: "probe",
    kind: "fix",
    line,
    ...(endLine > line && { endLine }),
    title,
    status: "open",
  };
}

async function readRuns(host: Host, file: string): Promise<ReportedRun[]> {
  const name = file === "-" ? "Standard input" : file;
  try {
    if (file === "-" && !host.stdin) throw new Error("nothing was piped in");
    const absolute = path.resolve(host.cwd, file);
    const bytes = await buffer(
      limited(host.stdin && file === "-" ? host.stdin() : fs.createReadStream(absolute)),
    );
    const log = JSON.parse(decodeText(bytes)) as Log | null;
    if (log?.version !== "2.1.0" || !Array.isArray(log.runs))
      throw new Error('it has no "runs", or its "version" is not 2.1.0');
    return runsOf(log);
  } catch (cause) {
    const fix =
      'Have the tool write SARIF 2.1.0, as "ruff check --output-format sarif" does. Nothing was recorded.';
    throw new UserError(`${name} cannot be imported: ${maskSecrets(messageOf(cause))}.`, fix, { cause });
  }
}

async function* limited(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error("it is over 100 MiB");
    yield chunk;
  }
}

/** A path from another machine, such as a CI runner's, is matched by its longest ending that is a file here. */
async function fileOf(host: Host, view: ProjectView, place: string): ReturnType<ProjectView["read"]> {
  const inRepository = (file: string): string =>
    path.relative(host.root, path.resolve(host.cwd, file)).replaceAll(path.sep, "/");
  const segments = place.split("/");
  const isForeign =
    /^(?:\/|[a-z]:)/i.test(place) &&
    inRepository(place).startsWith("..") &&
    !/\/(?:node_modules|site-packages)\//.test(place);
  const endings =
    isForeign || /^[a-z]:/i.test(place)
      ? segments.map((_, start) => segments.slice(start).join("/"))
      : [path.posix.normalize(place)];
  const found = [inRepository(place), ...endings].find((candidate) => view.file(candidate));
  return found === undefined ? undefined : view.read(found);
}
