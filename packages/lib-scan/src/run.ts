import {
  type Detector,
  type Finding,
  messageOf,
  type ProjectView,
  type ScanResult,
  type SourceFile,
} from "@bundlebox/core";
import { languageOf } from "@bundlebox/kernel";
import { type IndexHost, openCache } from "@bundlebox/lib-index";
import { maskData, maskSecrets } from "@bundlebox/lib-secrets";
import { maskerFor, type SafeReport, safeReport, toFindings } from "./findings.ts";
import { type FileResult, type Memory, openMemory } from "./memory.ts";
import { openProject, type Project, type ProjectRequest } from "./view.ts";

const FILES_PER_READ = 500;
/** While one file waits on the kernel for a query, others can go on. */
const FILES_AT_ONCE = 4;

export interface Loaded {
  name: string;
  detector: Detector;
  /** Changes with its code. */
  stamp?: string;
}

interface Pass extends Loaded {
  memory: Memory;
  results: Map<string, FileResult>;
  unseen: Set<string>;
}

/** Wraps each stretch of one detector's work. */
export type Watch = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** Runs detectors over one reading of the files. One that throws becomes an error row, and the rest finish. */
export async function runDetectors(
  host: IndexHost,
  detectors: Loaded[],
  request: ProjectRequest = {},
  watch: Watch = (_, work) => work(),
): Promise<ScanResult> {
  const textOnly = detectors.every(({ detector }) => detector.textOnly);
  const project = await openProject(host, { ...request, textOnly });
  const { view, index } = project;
  const unparsed = index.files.flatMap(({ path, hasSyntaxErrors }) => (hasSyntaxErrors ? path : []));
  const result: ScanResult = { findings: [], skipped: index.skipped, ran: [], errors: [] };
  if (!textOnly) result.unparsed = unparsed;
  result.fingerprint = index.fingerprint();

  const isSparse = index.skipped.some(({ path, reason }) => reason.includes("sparse") && languageOf(path));
  const able = detectors.filter(({ detector }) => !(isSparse && detector.needsEveryFile));
  for (const { name } of detectors.filter((each) => !able.includes(each)))
    result.errors.push({ detector: name, message: "it needs all the code, and this checkout is sparse" });

  const passes = new Set(await Promise.all(able.map((each) => openPass(host, project, each))));
  const attempt = (pass: Pass, work: () => Promise<void>): Promise<void> =>
    watch(pass.name, work).catch((error: unknown) => {
      passes.delete(pass);
      result.errors.push({ detector: pass.name, message: maskSecrets(messageOf(error)) });
    });

  const unseen = view.files
    .map(({ path }) => path)
    .filter((path) => [...passes].some((pass) => pass.unseen.has(path)));
  for (let start = 0; start < unseen.length; start += FILES_PER_READ) {
    const files = await project.readAll(unseen.slice(start, start + FILES_PER_READ));
    for (const pass of passes) {
      await attempt(pass, () => visitAll(pass, files, project));
    }
  }

  for (const pass of passes) {
    pass.memory.save();
    await attempt(pass, async () => {
      result.findings = result.findings.concat(await findingsOf(pass, view));
      result.ran.push(pass.name);
    });
  }
  return result;
}

async function openPass(host: IndexHost, { view, kernel }: Project, loaded: Loaded): Promise<Pass> {
  const { name, detector, stamp } = loaded;
  const readsFiles = Boolean(detector.check ?? detector.collect);
  // Lanes scan commits, which must not push the checkout's results out.
  const slot = `detector-${encodeURIComponent(name)}${view.commit === undefined ? "" : "-commit"}`;
  const memory = await openMemory(openCache(host, kernel), slot, readsFiles ? stamp : undefined);
  const pass: Pass = { ...loaded, memory, results: new Map(), unseen: new Set() };
  for (const file of readsFiles ? view.files : []) {
    if (detector.files && file.path.search(detector.files) < 0) continue;
    const known = memory.recall(file);
    if (!known) pass.unseen.add(file.path);
    else if (known.reports || known.fact !== undefined) pass.results.set(file.path, known);
  }
  return pass;
}

/** Every visit ends before a failure is thrown, so that none runs on in another detector's time. */
async function visitAll(pass: Pass, files: SourceFile[], project: Project): Promise<void> {
  const queue = files.filter(({ path }) => pass.unseen.has(path)).values();
  const work = async (): Promise<void> => {
    for (const file of queue) await visit(pass, file, project);
  };
  const outcomes = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

async function visit(
  { detector, memory, results }: Pass,
  file: SourceFile,
  { view, index }: Project,
): Promise<void> {
  const reports: SafeReport[] = [];
  const withinFile = maskerFor(file);
  let usedProject = false;
  try {
    await detector.check?.(file, {
      get project() {
        usedProject = true;
        return view;
      },
      report: (report) => void reports.push(safeReport(withinFile(report), report.path ?? file.path)),
    });
    const fact = await detector.collect?.(file);
    const result = {
      ...(reports.length > 0 && { reports }),
      ...(fact !== undefined && { fact: maskData(fact) }),
    };
    if (reports.length > 0 || fact !== undefined) results.set(file.path, result);
    if (!usedProject && !index.edited.has(file.path)) memory.keep(file, result);
  } catch (cause) {
    throw new Error(`${messageOf(cause)} (in ${file.path})`, { cause });
  }
}

/** What the detector reported of each file, and then of the whole project. */
async function findingsOf({ name, detector, results }: Pass, view: ProjectView): Promise<Finding[]> {
  const inOrder = [...results].toSorted(([a], [b]) => (a < b ? -1 : 1));
  const reports = inOrder.flatMap(([, each]) => each.reports ?? []);
  const facts = new Map(inOrder.flatMap(([path, { fact }]) => (fact === undefined ? [] : [[path, fact]])));
  await detector.checkProject?.(
    { project: view, report: (report) => void reports.push(safeReport(report)) },
    facts,
  );
  return toFindings(name, detector, reports, view);
}
