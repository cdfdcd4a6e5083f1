import type { IndexedFile } from "@bundlebox/lib-index";
import type { Frame } from "./frames.ts";
import type { Task } from "./task.ts";

/** The files that a task points at, by their place in the index. */
export interface Mentions {
  /** Paths in the title or the prose that can mean one file only, in the order written. */
  pinned: number[];
  /** Full paths in a long report. They are as often evidence as the place to work, so they may come second. */
  cited: number[];
  /** 1 for a file name that fits one file, shared out when it fits several. */
  paths: Map<number, number>;
  /** The same for module names, such as `shop.cart` or `shop::cart`. */
  modules: Map<number, number>;
  frames: Map<number, Frame[]>;
}

const MOST_WORDS = 300;
/** In a text this short, every file name is meant. A long report also names files of the reporter's own. */
const SHORT_TASK = 400;

export function findMentions(task: Task, files: IndexedFile[]): Mentions {
  const { title, prose, code } = task;
  let resolver: Resolver | undefined;
  const resolve: Resolver = (spelled, kind) =>
    (resolver ??= resolverFor(files, `${title}\n${prose}\n${code}`, task.frames))(spelled, kind);
  const frames = framesByFile(task.frames, resolve);
  const mentions: Mentions = { pinned: [], cited: [], paths: new Map(), modules: new Map(), frames };

  const isShort = prose.length + code.length < SHORT_TASK;
  for (const section of ["title", "prose", "code"] as const) {
    const text = task[section];
    for (const word of pathsIn(text)) {
      const places = resolve(word, "file");
      if (section !== "code" || !places.some((at) => frames.has(at))) share(mentions.paths, places);
      const [only, another] = places;
      if (only === undefined || another !== undefined || section === "code") continue;
      const { path } = files[only] as IndexedFile;
      if (section === "title" || isShort) {
        if (`/${path}`.endsWith(`/${word}`)) mentions.pinned.push(only);
      } else if (path === word && word.includes("/") && !frames.has(only)) mentions.cited.push(only);
    }
    // Names that are not ASCII cannot be cut out of the text around them, so they are looked for whole.
    if (section !== "code" && /[^\0-\x7F]/.test(text)) {
      for (const [at, { path }] of files.entries())
        if (text.includes(path) && /[^\0-\x7F]/.test(path)) mentions.pinned.push(at);
    }
    for (const chain of [...new Set(text.match(/\b\w+(?:(?:\.|::|\/)\w+)+/g))].slice(0, MOST_WORDS))
      share(mentions.modules, longestModuleIn(chain, resolve));
  }
  return mentions;
}

function pathsIn(text: string): string[] {
  return [...new Set(text.replaceAll("\\", "/").match(/[\w@./\u00C0-\u052F-]+/g))]
    .map((word) => word.replace(/^\.\//, "").replace(/(?<!\.)\.+$/, ""))
    .filter((word) => /[./]|^[A-Z]\w+file$/.test(word))
    .slice(0, MOST_WORDS);
}

function share(into: Map<number, number>, places: number[]): void {
  for (const at of places) into.set(at, Math.max(into.get(at) ?? 0, 1 / places.length));
}

/** Frames of libraries and of the reporter's own code are not counted in a frame's depth. */
function framesByFile(frames: Frame[], resolve: Resolver): Mentions["frames"] {
  const byFile: Mentions["frames"] = new Map();
  let depth = 0;
  for (const frame of frames.toSorted((a, b) => a.depth - b.depth)) {
    const places = resolve(frame.path, "file");
    if (places.length === 0 || places.length > 3) continue;
    for (const at of places) byFile.set(at, [...(byFile.get(at) ?? []), { ...frame, depth }]);
    depth++;
  }
  return byFile;
}

/** The files of `shop.cart` for `shop.cart.Cart.total`. */
function longestModuleIn(chain: string, resolve: Resolver): number[] {
  const links = chain.split(/\.|::|\//).slice(-12);
  for (let end = links.length; end > 1; end--) {
    const places = resolve(links.slice(0, end).join("/"), "module");
    if (places.length > 0) return places;
  }
  return [];
}

type Resolver = (spelled: string, kind: "file" | "module") => number[];

/** Finds the files whose paths end most like a spelling. A module must agree in its folder too. */
function resolverFor(files: IndexedFile[], text: string, frames: Frame[]): Resolver {
  const words = new Set([text, ...frames.map(({ path }) => path)].join(" ").match(/[\w-]+/g));
  const byName = new Map<string, number[]>();
  const add = (key: string, at: number): void => {
    if (!byName.get(key)?.push(at)) byName.set(key, [at]);
  };
  files.forEach(({ path, language }, at) => {
    const start = path.lastIndexOf("/") + 1;
    const dot = path.indexOf(".", start + 1);
    const stem = path.slice(path[start] === "." ? start + 1 : start, dot < 0 ? undefined : dot);
    if (words.has(stem)) add(`file ${path.slice(start)}`, at);
    if (!language) return;
    const isFolders = stem === "__init__" || stem === "index" || stem === "mod";
    const module = isFolders
      ? path.slice(path.lastIndexOf("/", start - 2) + 1, Math.max(0, start - 1))
      : stem;
    if (words.has(module)) add(`module ${module}`, at);
  });

  return (spelled, kind) => {
    const wanted = spelled.split("/").toReversed();
    const fits = (byName.get(`${kind} ${wanted[0]}`) ?? []).map((at) => {
      const { path } = files[at] as IndexedFile;
      const named =
        kind === "file"
          ? path
          : path.replace(/(?:\/(?:__init__|index|mod))?\.\w+$/, "").replace("/src/", "/");
      const segments = named.split("/").toReversed();
      const differs = segments.findIndex((segment, depth) => segment !== wanted[depth]);
      // A path that is spelled out in full beats a longer one that merely ends the same way.
      return { at, agreed: differs < 0 ? segments.length + 0.5 : differs };
    });
    const best = fits.reduce((most, { agreed }) => Math.max(most, agreed), kind === "module" ? 2 : 1);
    return fits.filter(({ agreed }) => agreed === best).map(({ at }) => at);
  };
}
