import { createHash } from "node:crypto";
import { posix } from "node:path";
import { suggest } from "@bundlebox/core";
import { type JsonFile, type KeyPath, parseJsonFile } from "@bundlebox/lib-form";
import type { FileTree } from "@bundlebox/lib-git";
import type * as z from "zod/mini";
import { COOKBOOK_FOLDER, MOST_FILE_BYTES } from "./files.ts";
import { KEYS, PERSONA, type Persona, SCENARIO, type Scenario, type Surface, SURFACES } from "./schema.ts";

export interface Problem {
  file: string;
  line: number;
  /** Counts from 1. */
  step?: number;
  message: string;
}

export interface InFile extends Pick<JsonFile, "lineOf"> {
  file: string;
  /** Changes with the content, but not with its layout. */
  digest: string;
}

export interface Corpus {
  id: string;
  /** Holds only defaults when persona.json is among the problems. */
  persona: Persona & InFile;
  /** Undefined without a surfaces.json. */
  surfaces: Surface[] | undefined;
  /** Those that could be read, in path order. */
  scenarios: (Scenario & InFile)[];
  /** What could not be read. `checkCorpus` finds the rest. */
  problems: Problem[];
}

export function corpusIds({ paths }: FileTree): string[] {
  const inside = paths.filter((file) => file.startsWith(`${COOKBOOK_FOLDER}/`));
  const ids = inside.flatMap(
    (file) => /^(?:[^/]+\/){2}([^/]+)\/(?:persona\.json$|scenarios\/)/.exec(file)?.[1] ?? [],
  );
  return [...new Set(ids)].toSorted();
}

export async function readCorpus(tree: FileTree, id: string): Promise<Corpus> {
  const folder = `${COOKBOOK_FOLDER}/${id}`;
  const [personaFile, surfacesFile] = [`${folder}/persona.json`, `${folder}/surfaces.json`];
  const files = tree.paths
    .filter((file) => file.startsWith(`${folder}/scenarios/`) && /\/[^./][^/]*\.json$/i.test(file))
    .toSorted();
  const [personaText, surfacesText, ...texts] = await tree.read([personaFile, surfacesFile, ...files]);
  const problems: Problem[] = [];

  function parse<Data>(
    file: string,
    text: string | undefined,
    schema: z.ZodMiniType<Data>,
    defaults?: object,
  ): [Data, InFile] | undefined {
    const unreadable = tree.has(file)
      ? `is a link, or is over ${MOST_FILE_BYTES / 1024 ** 2} MiB`
      : "is missing";
    const json = text === undefined ? { error: unreadable, line: 1 } : parseJsonFile(text);
    if ("error" in json) return void problems.push({ file, line: json.line, message: json.error });
    const { value, lineOf } = json;
    const isObject = typeof value === "object" && value && !Array.isArray(value);
    const parsed = schema.safeParse(isObject ? { ...defaults, ...value } : value, { reportInput: true });
    if (parsed.success)
      return [
        parsed.data,
        { file, lineOf, digest: createHash("sha1").update(JSON.stringify(value)).digest("hex") },
      ];
    for (const issue of parsed.error.issues) problems.push(...problemsOf(issue, { file, lineOf }));
    return undefined;
  }

  const [persona, place] = parse(personaFile, personaText, PERSONA) ?? [
    PERSONA.parse({}),
    { file: personaFile, lineOf: () => 1, digest: "" },
  ];
  const surfaces = tree.has(surfacesFile) ? parse(surfacesFile, surfacesText, SURFACES)?.[0] : undefined;
  const scenarios = files.flatMap((file, at) => {
    const [name, surface] = [posix.parse(file).name, posix.basename(posix.dirname(file))].map((part) =>
      part.replace(/^\d+-/, ""),
    );
    const read = parse(file, texts[at], SCENARIO, { id: name, surface });
    return read ? { ...read[0], ...read[1] } : [];
  });
  return { id, persona: { ...persona, ...place }, surfaces, scenarios, problems };
}

export function problemAt(
  { file, lineOf }: Pick<InFile, "file" | "lineOf">,
  path: KeyPath,
  message: string,
): Problem {
  const [list, index] = path;
  const isStep = (list === "steps" || list === "setup") && typeof index === "number";
  return { file, line: lineOf(path), ...(isStep && { step: index + 1 }), message };
}

export function describeProblem({ file, line, step, message }: Problem): string {
  return `${file}:${line}: ${step ? `step ${step}: ` : ""}${message}`;
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  object: "an object",
  record: "an object",
  int: "a whole number",
  boolean: "true or false",
};

function problemsOf(issue: z.core.$ZodIssue, place: Pick<InFile, "file" | "lineOf">): Problem[] {
  const path = issue.path as KeyPath;
  const keys = path.filter((key) => typeof key === "string" && key !== "steps" && key !== "setup");
  const say = (what: string): Problem[] => [
    problemAt(
      place,
      path,
      `${keys.length > 0 ? `"${keys.join(".")}"` : path.at(-1) === "steps" ? '"steps"' : "it"} ${what}`,
    ),
  ];
  switch (issue.code) {
    case "unrecognized_keys": {
      const [ofExpect = [], ofStep = [], ofScenario = [], ofPersona = []] = KEYS;
      const top = place.file.endsWith("/persona.json") ? ofPersona : ofScenario;
      const inStep = path.length === 2 && keys.length === 0;
      const valid = keys.includes("expect") ? ofExpect : inStep ? ofStep : path.length === 0 ? top : [];
      return issue.keys.map((key) => {
        const hint =
          inStep && ofExpect.includes(key)
            ? 'It belongs in "expect".'
            : valid.length > 0
              ? suggest(key, valid)
              : "";
        return problemAt(place, [...path, key], `there is no key "${key}". ${hint}`.trim());
      });
    }
    case "invalid_type":
      return say(
        issue.input === undefined
          ? "is missing"
          : `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`,
      );
    case "invalid_value":
      return say(`must be one of ${issue.values.join(", ")}`);
    case "too_small":
    case "too_big":
      if (issue.origin !== "number") return say(issue.message);
      return say(
        issue.code === "too_big"
          ? `must be at most ${issue.maximum}`
          : `must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}`,
      );
    case "invalid_format":
      return say(issue.message);
    default:
      return say("has the wrong type");
  }
}
