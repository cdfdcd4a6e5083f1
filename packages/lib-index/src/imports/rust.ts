import { firstOf, memoise } from "../collections.ts";
import type { IndexedFile, ResolvedImport } from "../types.ts";
import { openCrates } from "./cargo.ts";
import { baseOf, folderOf, join, resolved, type Resolver, type Tree, upFrom } from "./tree.ts";

/** A module's file, and the folder that holds its children. An inline module shares its parent's file. */
interface Module {
  file: string;
  folder: string;
}

export function rustResolver(tree: Tree): Resolver {
  const { isRoot, libraryFile } = openCrates(tree);
  const moduleOf = (file: string): Module => ({
    file,
    folder: isRoot(file) || /^(?:mod|lib|main)\.rs$/.test(baseOf(file)) ? folderOf(file) : file.slice(0, -3),
  });
  const fileOfFolder = (folder: string): string | undefined =>
    [`${folder}.rs`, join(folder, "mod.rs")].find(tree.has);
  const rootIn = memoise((folder: string) =>
    [join(folder, "lib.rs"), join(folder, "main.rs"), ...tree.within(folder).filter(isRoot)].find(tree.has),
  );
  const crateOf = (file: string): Module =>
    moduleOf(isRoot(file) ? file : (firstOf(upFrom(folderOf(file)), rootIn) ?? file));
  const childOf = (parent: Module, name: string): Module | undefined => {
    const folder = join(parent.folder, name.replace(/^r#/, ""));
    const file = fileOfFolder(folder);
    return file ? { file, folder } : undefined;
  };
  const parentOf = ({ file, folder }: Module): Module => {
    const above = folderOf(folder);
    if (folder !== moduleOf(file).folder) return { file, folder: above };
    const crate = crateOf(file);
    return above === crate.folder ? crate : { file: fileOfFolder(above) ?? crate.file, folder: above };
  };

  const libraryNamed = (name: string, from: string): Module | undefined => {
    const file = libraryFile(name, from);
    return file === undefined ? undefined : moduleOf(file);
  };

  /** Walks a path as far as it names files. What is left over names an item in the last of them. */
  const walk = (here: Module, [first = "", ...rest]: string[]): [Module | undefined, string | undefined] => {
    const step = (from: Module, name: string): Module | undefined =>
      name === "self" ? from : name === "super" ? parentOf(from) : childOf(from, name);
    let module =
      first === "crate" ? crateOf(here.file) : (step(here, first) ?? libraryNamed(first, here.file));
    for (const name of rest) {
      const next = module && step(module, name);
      if (!next) return [module, name];
      module = next;
    }
    return [module, undefined];
  };

  return (found, from) => {
    const own = moduleOf(from.path);
    const here = { file: from.path, folder: join(own.folder, ...inlineModulesAround(from, found.line)) };
    if (found.form === "module") {
      const path = found.members[0]?.name;
      const base = here.folder === own.folder ? folderOf(from.path) : here.folder;
      const file = path ? [join(base, path)].find(tree.has) : childOf(here, found.source)?.file;
      return resolved({ ...found, members: [] }, file);
    }
    const imports = new Map<string, ResolvedImport>();
    for (const { path, alias } of leavesOf(found.source)) {
      const [module, item] = walk(here, path);
      const form = item === undefined ? "namespace" : item === "*" ? "star" : "named";
      const key = `${form} ${module?.file ?? path[0]}`;
      const entry = imports.get(key) ?? resolved({ ...found, form, members: [] }, module?.file);
      imports.set(key, entry);
      const last = path.findLast((name) => name !== "self");
      if (item === undefined) entry.members.push({ name: "*", alias: alias ?? last });
      else if (item !== "*")
        entry.members.push(alias && item === last ? { name: item, alias } : { name: item });
    }
    return [...imports.values()];
  };
}

function inlineModulesAround(file: IndexedFile, line: number): string[] {
  return file
    .outline()
    .declarations.filter(
      ({ kind, startLine, endLine }) => kind === "module" && startLine <= line && line <= endLine,
    )
    .map(({ name }) => name);
}

/** `a::{b, c::d as e}` gives `a::b` and `a::c::d as e`. */
function leavesOf(useTree: string): { path: string[]; alias?: string }[] {
  const tokens = useTree.replaceAll(/\/\/.*|\/\*[^]*?\*\//g, "").match(/[\p{L}\p{N}_#]+|[{},*]/gu) ?? [];
  const leaves: { path: string[]; alias?: string }[] = [];
  const prefixes: string[][] = [];
  let words: string[] = [];
  for (const token of [...tokens, ","]) {
    if (token === "{") prefixes.push(words);
    else if (token !== "," && token !== "}") {
      words.push(token);
      continue;
    } else if (words.length > 0) {
      const alias = words.at(-2) === "as" ? words.splice(-2)[1] : undefined;
      leaves.push({ path: [...prefixes.flat(), ...words], alias });
    }
    if (token === "}") prefixes.pop();
    words = [];
  }
  return leaves;
}
