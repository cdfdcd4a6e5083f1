// Code that loads modules by a computed name keeps alive files that no import names.
import { posix } from "node:path";
import type { SourceFile } from "@bundlebox/core";
import { isJavaScript } from "./kinds.ts";

/** How a file takes part in loading, other than by plain imports. */
export interface Loading {
  isProgram?: true;
  /** How the paths that it computes begin: relative to its folder, or anywhere when they start with "/". */
  starts?: string[];
}

const RUNS_ITSELF = /__name__\s*==\s*["']__main__|require\.main\s*===?\s*module|import\.meta\.main\b/;

const COMPUTED_JAVASCRIPT =
  /(?<![\w.$])(?:import|require)\s*\(\s*(?:\/\*.*?\*\/\s*)*(?!(["'])[^"'\n]*\1\s*[,)]|`[^`$]*`\s*\))[\w"'`]|import\.meta\.glob\w*\s*[(<]|require\.context\(|\b(?:[aA]uto[lL]oad|requireAll|requireDir)\b/;
/** `./plugins/${name}`, "./plugins/" + name and "./plugins/*.js", also under an alias such as @/. */
const OPEN_PATH = /["'`](\.\.?|[@~]|\/?src)(\/[\w./-]*)(?:\$\{|["']\s*\+|[*{])/g;
/** join(__dirname, "plugins"), new URL("plugins/", import.meta.url), readdirSync("./plugins") and their like. */
const FOLDER_BESIDE =
  /\b(?:(?:__dirname|import\.meta\.dirname)\s*(?:[,+]\s*["']|\})\/?|(?:new URL|require\.context|requireDir)\(\s*["'`])([\w./-]+)(?:["'],\s*["']([\w-]+))?/g;
const FOLDER_LISTED = /\b(?:readdir|glob)(?:Sync)?\(\s*["'`](?:\.\/)?([\w/-]+)/g;
const OWN_FOLDER_LISTED = /\b(?:readdir(?:Sync)?|requireAll)\(\s*(?:__dirname|import\.meta\.dirname)\s*[,)]/;

const COMPUTED_PYTHON =
  /\b(?:import_module|__import__|iter_modules|walk_packages|spec_from_file_location|import_string)\(|__path__/;
/** f"pkg.plugins.{name}", "pkg.plugins.%s" and "pkg.plugins." + name. */
const OPEN_MODULE = /(?:["']|\{__(?:name|package)__\})(\.?\w[\w.]*\.\w*)(?:\{|%s|["']\s*\+)/g;
const PACKAGE_WALKED =
  /\b(?:iter_modules|walk_packages|listdir)\((?:path=)?(?:\w+\.)*(\w+)\.__path__\b|__file__\W*(?:parent\W*)?["'](\w+)["']/g;
const OWN_PACKAGE =
  /import_module\(\s*f?["']\.(?:\{|%s|["']\s*\+)|\{__(?:name|package)__\}\.\{|(?<![.'"])\b__path__\b|\b(?:listdir|iterdir|glob|iter_modules)\b.*__file__|__file__.*\b(?:iterdir|glob)\b|import_module\(\w+,\s*(?:package=)?__/;

export function loadingOf(file: SourceFile): Loading | undefined {
  // What only a test loads is not thereby in use.
  if (!file.language || file.role === "test") return undefined;
  const starts = isJavaScript(file)
    ? javascriptStarts(file.text)
    : file.language === "python"
      ? pythonStarts(file.text)
      : [];
  const isProgram = file.text.startsWith("#!") || RUNS_ITSELF.test(file.text);
  if (!isProgram && starts.length === 0) return undefined;
  return { ...(isProgram && { isProgram }), ...(starts.length > 0 && { starts: [...new Set(starts)] }) };
}

function javascriptStarts(text: string): string[] {
  if (!COMPUTED_JAVASCRIPT.test(text)) return [];
  // A bare "./" is how any relative path is built, so it counts only in the import itself.
  const open = [...text.matchAll(OPEN_PATH)].filter(
    ({ 2: rest, index }) =>
      rest !== "/" ||
      /(?:import|require|glob\w*)\s*\(\s*\[?(?:\/\*.*\*\/\s*)?$/.test(
        text.slice(Math.max(0, index - 60), index),
      ),
  );
  const beside = Array.from(text.matchAll(FOLDER_BESIDE), ([, first = "", second = ""]) =>
    posix.join(first, second),
  );
  return [
    ...open.map(([, base = "", rest = ""]) => (base.startsWith(".") ? base + rest : rest)),
    ...beside.filter((folder) => /\w/.test(folder)).map((folder) => `./${folder.replace(/\/$/, "")}/`),
    ...Array.from(text.matchAll(FOLDER_LISTED), ([, folder = ""]) => posix.join("/", folder, "/")),
    ...(OWN_FOLDER_LISTED.test(text) ? ["./"] : []),
  ];
}

function pythonStarts(text: string): string[] {
  if (!COMPUTED_PYTHON.test(text)) return [];
  return [
    ...Array.from(text.matchAll(OPEN_MODULE), ([, dotted = ""]) =>
      posix.join("/", dotted.replaceAll(".", "/")),
    ),
    ...Array.from(text.matchAll(PACKAGE_WALKED), ([, named, beside]) => `/${named ?? beside}/`),
    ...(OWN_PACKAGE.test(text) ? ["./"] : []),
  ];
}

/** Says whether a file is a program of its own, or lies where a loader may be looking. */
export function loadedOtherwise(loadings: ReadonlyMap<string, Loading>): (path: string) => boolean {
  const [fromRoot, anywhere] = [new Set<string>(), new Set<string>()];
  for (const [loader, { starts = [] }] of loadings) {
    for (const start of starts) {
      if (start.startsWith("/")) anywhere.add(start);
      else fromRoot.add(posix.join("/", posix.dirname(loader), start));
    }
  }
  return (file) => {
    const path = `/${file}`;
    // A glob or a bundler's context looks into folders too; Python takes a folder by its __init__.py.
    const isNear = (rest: string): boolean => !file.endsWith(".py") || !rest.includes("/");
    return (
      loadings.get(file)?.isProgram ||
      [...fromRoot].some((start) => path.startsWith(start) && isNear(path.slice(start.length))) ||
      [...anywhere].some(
        (start) =>
          start !== "/" && path.includes(start) && isNear(path.slice(path.lastIndexOf(start) + start.length)),
      )
    );
  };
}
