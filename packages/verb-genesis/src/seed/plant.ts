// Decides which files to write. A file that someone has edited is never replaced, and one they deleted stays deleted.
import { isDeepStrictEqual } from "node:util";
import { type Host, UserError } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import {
  COOKBOOK_FOLDER,
  cookbookOnDisk,
  type Corpus,
  describeProblem,
  type Persona,
  readCorpus,
  type Scenario,
  slugOf,
} from "@bundlebox/lib-scenarios";
import { applyEdits, modify } from "jsonc-parser";
import { coverageOf } from "../coverage.ts";
import { digestOf } from "../source.ts";
import type { World } from "../world.ts";
import { baseFor, personaFor } from "./persona.ts";
import { type Seed, seedsOf } from "./scenarios.ts";

export interface Planting {
  /** Text by path. */
  files: Record<string, string>;
  seeded: string[];
  /** Untouched seeds that follow the document's change. */
  updated: string[];
  /** Scenarios that the document's change bears on, and that are left as they are. */
  outdated: string[];
  /** Variables that the seeds' actors need. */
  secrets: string[];
  base: string | null;
}

interface Write {
  file: string;
  scenario: Scenario;
  isUpdate: boolean;
}

type Change = [path: (string | number)[], value: unknown];

/** As the last key of a change's path, appends to a list. */
const END = -1;

export function jsonText(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** `earlier` is the world as it was before the document was read again. */
export async function plant(
  host: Host,
  world: World,
  { earlier, base }: { earlier?: World; base?: string },
): Promise<Planting> {
  const folder = `${COOKBOOK_FOLDER}/${world.persona}`;
  const tree = cookbookOnDisk(host.root);
  const corpus = await readCorpus(tree, world.persona);
  const isNew = !tree.has(corpus.persona.file);
  const unreadable = corpus.problems.find(({ file }) => tree.has(file));
  if (unreadable)
    throw new UserError(describeProblem(unreadable), "Mend it, and run this again. Nothing was written.");

  const wanted = personaFor(world, base ?? baseFor(world));
  const before = earlier && !isNew ? seedsOf(earlier) : [];
  const { writes, outdated } = scenarioChanges(world, corpus, before, namer(folder, corpus, tree.paths));
  const files = Object.fromEntries(writes.map(({ file, scenario }) => [file, jsonText(scenario)]));
  const amend = (file: string, changes: Change[]): void => {
    if (changes.length > 0) files[file] = amended(readCheckoutFile(host.root, file) ?? "", changes);
  };

  const actors = new Set(writes.flatMap(({ scenario }) => scenario.steps.flatMap((step) => step.as ?? [])));
  const lacking = [...actors].filter((actor) => isNew || !Object.hasOwn(corpus.persona.actors, actor));
  if (isNew) files[corpus.persona.file] = jsonText(wanted);
  else
    amend(
      corpus.persona.file,
      personaChanges(wanted, lacking, base === corpus.persona.base ? undefined : base),
    );

  const surfaces = world.surfaces
    .filter(({ id }) => corpus.surfaces?.every((other) => other.id !== id) ?? true)
    .map(({ id, title, line }) => ({ id, title, why: `${world.source.name}:${line}` }));
  // A corpus without the list takes any surface, and a new list would turn its own away.
  if (corpus.surfaces)
    amend(
      `${folder}/surfaces.json`,
      surfaces.map((surface) => [[END], surface]),
    );
  else if (corpus.scenarios.length === 0) files[`${folder}/surfaces.json`] = jsonText(surfaces);

  return {
    files,
    seeded: writes.flatMap(({ file, isUpdate }) => (isUpdate ? [] : file)),
    updated: writes.flatMap(({ file, isUpdate }) => (isUpdate ? file : [])),
    outdated,
    secrets: lacking
      .flatMap((actor) => /secret\.(\w+)/.exec(JSON.stringify(wanted.actors?.[actor]))?.[1] ?? [])
      .map((name) => `BB_SECRET_${name.toUpperCase()}`),
    base: (isNew || base ? wanted.base : corpus.persona.base) ?? null,
  };
}

/** `before` are the seeds of the document as it was, by which an edited or a deleted one is known. */
function scenarioChanges(
  world: World,
  corpus: Corpus,
  before: Seed[],
  fileFor: ReturnType<typeof namer>,
): { writes: Write[]; outdated: string[] } {
  const earlier = new Map(before.map(({ scenario }) => [scenario.id, scenario]));
  const isOwed = owing(world, corpus);
  const seeds = seedsOf(world);
  const writes: Write[] = [];
  const outdated: string[] = [];
  for (const seed of seeds) {
    const { scenario } = seed;
    const existing = corpus.scenarios.find(({ id }) => id === scenario.id);
    const old = earlier.get(scenario.id);
    const existsAs = (version: Scenario): boolean => existing?.digest === digestOf(JSON.stringify(version));
    if (!existing) {
      if (!old && isOwed(seed))
        writes.push({ file: fileFor(scenario.surface, scenario.id), scenario, isUpdate: false });
    } else if (old && existsAs(old)) {
      if (!existsAs(scenario)) writes.push({ file: existing.file, scenario, isUpdate: true });
    } else if (old && !isDeepStrictEqual(old.steps, scenario.steps)) outdated.push(existing.file);
  }
  const dropped = corpus.scenarios.filter(
    ({ id }) => earlier.has(id) && seeds.every(({ scenario }) => scenario.id !== id),
  );
  return { writes, outdated: [...outdated, ...dropped.map(({ file }) => file)] };
}

function personaChanges(
  { actors, setup = [] }: Partial<Persona>,
  newActors: string[],
  newBase?: string,
): Change[] {
  const signUps = setup.filter((step) => newActors.includes(step.as ?? ""));
  return [
    ...(newBase ? [[["base"], newBase] satisfies Change] : []),
    ...newActors.map((actor): Change => [["actors", actor], actors?.[actor]]),
    ...signUps.map((step): Change => [["setup", END], step]),
  ];
}

/** Whether no scenario does yet what a seed is there for. */
function owing(world: World, corpus: Corpus): (seed: Seed) => boolean {
  const { capabilities, rules } = coverageOf(world, corpus);
  return ({ capability, rule }) => {
    const own = capabilities.find(({ id }) => id === capability);
    if (own?.state === "excluded") return false;
    if (rule === undefined) return own?.state !== "covered";
    const quoting = rules.find(({ id }) => id === rule)?.scenarios ?? [];
    // Seeds share a rule, so only somebody's own scenario speaks for all of it.
    return !quoting.some((id) => own?.scenarios.includes(id) && !id.startsWith(slugOf(capability)));
  };
}

/** Numbers folders and files on from those that exist. */
function namer(
  folder: string,
  { scenarios }: Corpus,
  existing: readonly string[],
): (surface: string, id: string) => string {
  const taken = existing.filter((file) => file.startsWith(`${folder}/scenarios/`));
  const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/"));
  const folders = new Map(scenarios.map(({ surface, file }) => [surface, folderOf(file)]));
  const numbered = (count: number, name: string): string => `${String(count + 1).padStart(2, "0")}-${name}`;
  return (surface, id) => {
    const own =
      folders.get(surface) ??
      `${folder}/scenarios/${numbered(new Set(taken.map(folderOf)).size, slugOf(surface))}`;
    folders.set(surface, own);
    let file = "";
    for (
      let count = taken.filter((each) => folderOf(each) === own).length;
      !file || taken.includes(file);
      count++
    )
      file = `${own}/${numbered(count, id)}.json`;
    taken.push(file);
    return file;
  };
}

/** Keeps the file's comments and layout. */
function amended(text: string, changes: Change[]): string {
  const formattingOptions = { insertSpaces: !/^\t/m.test(text), tabSize: 2 };
  return changes.reduce(
    (current, [path, value]) => applyEdits(current, modify(current, path, value, { formattingOptions })),
    text,
  );
}
