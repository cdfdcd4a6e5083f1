import { createHash } from "node:crypto";
import { posix } from "node:path";
import { parseJsonFile } from "@bundlebox/lib-form";
import type { FileTree } from "@bundlebox/lib-git";
import type * as z from "zod/mini";
import { COOKBOOK_FOLDER, MOST_FILE_BYTES } from "./files.ts";
import { type Place, type Problem, problemsOf } from "./problems.ts";
import { PERSONA, type Persona, SCENARIO, type Scenario, type Surface, SURFACES } from "./schema.ts";

export interface InFile extends Place {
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
    const json = text === undefined ? { error: unreadable, line: 1 } : parseJsonFile(text, { exact: true });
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
