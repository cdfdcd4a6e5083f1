import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { escapeRegExp, holderOf } from "./mentions.ts";

/** The files that something names without importing them: config, a script, a page, a document, a string in code. */
export async function namedByPath(
  project: ProjectView,
  paths: string[],
  { inConfigOnly = false } = {},
): Promise<Set<string>> {
  const { importersOf } = await project.imports();
  const modules = paths.map(moduleAt);
  const holders = project.filesNaming(modules.flatMap(({ stem, parent }) => [stem, `${parent} ${stem}`]));

  const named = new Set<string>();
  for (const module of modules) {
    const { path, stem, parent } = module;
    const known = new Set([path, ...importersOf(path)]);
    const likeliestFirst = new Set([
      ...(holders.get(`${parent} ${stem}`) ?? []),
      ...(holders.get(stem) ?? []),
    ]);
    const others = [...likeliestFirst].filter(
      (other) => !known.has(other) && (!inConfigOnly || isConfig(project, other)),
    );
    if (await holderOf(project, others, inConfigOnly ? asPath(module) : inAnySpelling(module)))
      named.add(path);
  }
  return named;
}

interface Module {
  path: string;
  stem: string;
  extension: string;
  /** The name of its folder. */
  parent: string;
}

function moduleAt(path: string): Module {
  const { name, ext } = posix.parse(path.replace(/\/mod\.rs$/, ".rs"));
  return { path, stem: name, extension: ext, parent: posix.basename(posix.dirname(path)) };
}

function asPath({ stem, parent }: Module): RegExp {
  return new RegExp(
    String.raw`(?:(?<![\w-])${escapeRegExp(parent)}|["'\s]\.)/${escapeRegExp(stem)}\b(?![/-])`,
  );
}

function inAnySpelling({ stem, extension, parent }: Module): RegExp {
  const [name, folder] = [escapeRegExp(stem), escapeRegExp(parent)];
  const spellings = [
    String.raw`(?<![\w-]\.?)${name}\.${/[jt]sx?$/.test(extension) ? "[cm]?[jt]sx?" : extension.slice(1)}\b`,
    String.raw`(?<![\w-])${folder}[./\\]${name}(?![\w-])`,
    String.raw`(?:["'\x60]|["'\x60]\.*/|(?:["'}]|%s)\.)${name}["'\x60?:]`,
    // Modules declared inside a macro, and imports in files that are not parsed.
    String.raw`\bmod (?:r#)?${name}\s*;|\b(?:from|import)\s*\(?["'][^"'\n]*/${name}["']`,
  ];
  return new RegExp(spellings.join("|"));
}

function isConfig(project: ProjectView, path: string): boolean {
  return project.file(path)?.role === "script" || /\.(?:json|ya?ml|toml|html)$/.test(path);
}
