import path from "node:path";
import { type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { checkBase, checkFolderName, slugOf } from "@bundlebox/lib-scenarios";
import { describeCounts, describeUnknown } from "./describe.ts";
import { readDocument } from "./read/document.ts";
import { jsonText, plant, type Planting } from "./seed/plant.ts";
import { describePlanted, type Planted, writeFiles } from "./seed/write.ts";
import { readWorld, type World, WORLD_VERSION, worldFile, worldIds } from "./world.ts";

const UNKNOWN_SHOWN = 8;

const input = {
  document: {
    type: "string",
    positional: true,
    summary: 'A Markdown or OpenAPI 3 file, or "-" for standard input',
  },
  prompt: { type: "string", summary: "A description in words, instead of a document" },
  name: { type: "string", summary: "A name for the world; by default, the document's" },
  persona: { type: "string", summary: "The persona whose scenarios to seed; by default, the world's name" },
  base: { type: "string", summary: "The address of the server, for the persona" },
} as const;

const command: PlannedCommand<
  typeof input,
  Planting & { world: World },
  Planted & { world: World; file: string }
> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ document, prompt, name, persona, base }, host) {
    if (base) checkBase(base);
    for (const typed of [name, persona]) if (typed !== undefined) checkFolderName(typed, "app");
    const { title, source, ...reading } = await readDocument(host, { document, prompt });
    const id = name ?? (await nameFor(host, source));
    const earlier = worldIds(host).includes(id) ? await readWorld(host, id) : undefined;
    if (earlier && name === undefined) checkSameSource(earlier, source);
    const world = {
      version: WORLD_VERSION,
      id,
      persona: persona ?? earlier?.persona ?? id,
      title,
      source,
      ...reading,
    };
    return {
      world,
      ...(await plant(host, world, {
        earlier: earlier?.persona === world.persona ? earlier : undefined,
        base,
      })),
    };
  },
  renderPlan: () => "",

  apply({ world, files, ...planted }, host) {
    const file = worldFile(world.id);
    // The world goes last: were it first, a run that was cut off would take its missing seeds for deleted ones.
    writeFiles(host, { ...files, [file]: jsonText(world) });
    return { world, file, ...planted };
  },
  render: ({ world, file, ...planted }, view) =>
    [
      `${view.bold(world.title || world.id)}: ${describeCounts(world)}, in ${file}.\n${describePlanted(planted, view)}`,
      describeUnknown(world, view, UNKNOWN_SHOWN),
    ]
      .filter(Boolean)
      .join("\n\n"),
  next: ({ world, seeded }) =>
    seeded.length > 0 ? `cookbook run --persona ${world.persona}` : `genesis plan --world ${world.id}`,
};

/** Replacing a world takes its name, so that another document or prompt cannot do so by chance. */
function checkSameSource({ id, source: before }: World, now: World["source"]): void {
  const isPrompt = now.name === "prompt";
  if (before.name === now.name && (!isPrompt || before.digest === now.digest)) return;
  throw new UserError(
    `The world "${id}" was read from another ${isPrompt ? "text" : `document, ${before.name}`}.`,
    `Replace it with --name ${id}, or give another name.`,
  );
}

/** A document that was read before keeps its world, whatever that was called. */
async function nameFor(host: Host, source: World["source"]): Promise<string> {
  for (const id of source.path ? worldIds(host) : []) {
    if ((await readWorld(host, id).catch(() => undefined))?.source.path === source.path) return id;
  }
  return slugOf(path.parse(source.name).name).replaceAll(/\p{M}/gu, "") || "app";
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    genesis: typeof command;
  }
}
