// Decides which files to write. A file that someone has edited is never replaced, and one they deleted stays deleted.
import { isDeepStrictEqual } from "node:util";
import { type Host, UserError } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import {
  COOKBOOK_FOLDER,
  cookbookOnDisk,
  type Corpus,
  describeProblem,
  readCorpus,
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
  const before = new Map(
    (earlier && !isNew ? seedsOf(earlier) : []).map(({ scenario }) => [scenario.id, scenario]),
  );
  const planting: Planting = {
    files: {},
    seeded: [],
    updated: [],
    outdated: [],
    secrets: [],
    base: isNew || base ? (wanted.base ?? null) : (corpus.persona.base ?? null),
  };
  const fileFor = namer(folder, corpus, tree.paths);
  const isOwed = owing(world, corpus);
  const written: Seed["scenario"][] = [];
  const seeds = seedsOf(world);
  for (const seed of seeds) {
    const { scenario } = seed;
    const [existing, old] = [corpus.scenarios.find(({ id }) => id === scenario.id), before.get(scenario.id)];
    const isUntouched = old && existing?.digest === digestOf(JSON.stringify(old));
    if (existing && old && !isUntouched && !isDeepStrictEqual(old.steps, scenario.steps))
      planting.outdated.push(existing.file);
    if (
      existing ? !isUntouched || existing.digest === digestOf(JSON.stringify(scenario)) : old || !isOwed(seed)
    )
      continue;
    const file = existing?.file ?? fileFor(scenario.surface, scenario.id);
    planting.files[file] = jsonText(scenario);
    (existing ? planting.updated : planting.seeded).push(file);
    written.push(scenario);
  }
  const dropped = corpus.scenarios.filter(
    ({ id }) => before.has(id) && seeds.every(({ scenario }) => scenario.id !== id),
  );
  planting.outdated.push(...dropped.map(({ file }) => file));

  const actors = new Set(written.flatMap(({ steps }) => steps.flatMap((step) => step.as ?? [])));
  const lacking = [...actors].filter((actor) => isNew || !Object.hasOwn(corpus.persona.actors, actor));
  planting.secrets = lacking
    .flatMap((actor) => /secret\.(\w+)/.exec(JSON.stringify(wanted.actors?.[actor]))?.[1] ?? [])
    .map((name) => `BB_SECRET_${name.toUpperCase()}`);
  const amend = (file: string, changes: [path: (string | number)[], value: unknown][]): void => {
    if (changes.length > 0) planting.files[file] = amended(readCheckoutFile(host.root, file) ?? "", changes);
  };
  if (isNew) planting.files[corpus.persona.file] = jsonText(wanted);
  else {
    const signUps = (wanted.setup ?? []).filter((step) => lacking.includes(step.as ?? ""));
    amend(corpus.persona.file, [
      ...(base && base !== corpus.persona.base ? [[["base"], base] as [string[], unknown]] : []),
      ...lacking.map((actor): [string[], unknown] => [["actors", actor], wanted.actors?.[actor]]),
      ...signUps.map((step): [(string | number)[], unknown] => [["setup", -1], step]),
    ]);
  }

  const surfaces = world.surfaces
    .filter(({ id }) => corpus.surfaces?.every((other) => other.id !== id) ?? true)
    .map(({ id, title, line }) => ({ id, title, why: `${world.source.name}:${line}` }));
  // A corpus without the list takes any surface, and a new list would turn its own away.
  if (corpus.surfaces)
    amend(
      `${folder}/surfaces.json`,
      surfaces.map((surface) => [[-1], surface]),
    );
  else if (corpus.scenarios.length === 0) planting.files[`${folder}/surfaces.json`] = jsonText(surfaces);
  return planting;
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
function amended(text: string, changes: [path: (string | number)[], value: unknown][]): string {
  const formattingOptions = { insertSpaces: !/^\t/m.test(text), tabSize: 2 };
  return changes.reduce(
    (current, [path, value]) => applyEdits(current, modify(current, path, value, { formattingOptions })),
    text,
  );
}
