// Code that loads modules by a computed name keeps alive files that no import names.
import { posix } from "node:path";
import type { ProjectView, SourceFile } from "@bundlebox/core";
import { isJavaScript } from "./kinds.ts";

const COMPUTED_JAVASCRIPT =
  /(?<![\w.$])(?:import|require)\s*\(\s*(?:\/\*.*?\*\/\s*)*(?!(["'])[^"'\n]*\1\s*[,)]|`[^`$]*`\s*\))[\w"'`]|import\.meta\.glob|require\.context|\b(?:autoload|requireAll|requireDir)\w*\b/i;
const COMPUTED_PYTHON =
  /\b(?:import_module|__import__|iter_modules|walk_packages|spec_from_file_location|autodiscover\w*|lazy_?loader|attach_stub)\b/;
/** The fixed start of a string that may be a path or a dotted name. */
const STRING_START = /["'`](\.{0,2}[\w./-]{0,100})(?=["'`*{%]|\$\{)/g;

/** For a file that loads modules by a computed name: the fixed starts of its strings, any of which may name the place. */
export function computedLoadsIn(file: SourceFile): string[] | undefined {
  const computed = isJavaScript(file) ? COMPUTED_JAVASCRIPT : file.language === "python" && COMPUTED_PYTHON;
  if (!computed || !computed.test(file.text)) return undefined;
  const starts = Array.from(file.text.matchAll(STRING_START), ([, start = ""]) => start).filter(Boolean);
  // These stand for the file's own folder.
  const namesItself =
    /\b__(?:name|package|path)__\b(?!\s*==)|\b(?:__dirname|import\.meta\.(?:url|dirname))\s*\)/.test(
      file.text.replaceAll(/getLogger\(__name__\)|\.__name__/g, ""),
    );
  return [...new Set(namesItself ? [...starts, "./"] : starts)];
}

/** Says whether a file lies where one of those loaders may be looking. */
export function loadedByName(
  project: ProjectView,
  loads: Iterable<[path: string, starts: string[]]>,
): (path: string) => boolean {
  const prefixes = new Set<string>();
  const dottedFolders = new Set<string>();
  for (const [loader, starts] of loads) {
    if (project.file(loader)?.role === "test") continue;
    const folder = posix.dirname(loader);
    for (const start of starts) {
      if (loader.endsWith(".py") && /^\.?\w+\.[\w.]*$/.test(start))
        dottedFolders.add(`/${start.split(".").filter(Boolean).join("/")}`);
      const isOpenEnded = /[/_-]$/.test(start);
      for (const base of /^\.+(?:\/|$)/.test(start) ? [folder] : [folder, posix.dirname(folder), "."]) {
        const place = posix
          .join(base, loader.endsWith(".py") ? start.replace(/^\.(?=\w)/, "") : start)
          .replace(/\/$/, "");
        // ".." is only ever a step on the way to a place.
        if (place === "." ? start !== "./" : /^[./]*\.\.\/?$/.test(start)) continue;
        if (project.exists(place)) prefixes.add(place === "." ? "" : `${place}/`);
        else if (isOpenEnded && start.includes("/")) prefixes.add(place);
      }
    }
  }
  const [starts, endings] = [[...prefixes], [...dottedFolders]];
  return (path) =>
    starts.some((prefix) => path.startsWith(prefix) && path.slice(prefix.length).split("/").length <= 2) ||
    endings.some((ending) => `/${posix.dirname(path)}`.endsWith(ending));
}
