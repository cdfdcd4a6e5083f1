import { type IndexedFile, isDocumentPath, isTestPath } from "@bundlebox/lib-index";

/** What a file is for, as far as its path tells. */
export type Role = "source" | "test" | "docs" | "config" | "aside" | "data";

const ASIDE =
  /(?:^|\/)(?:examples?|samples?|demos?|bench(?:es|marks?)?|tutorials?|galler(?:y|ies)|docs?|vendor(?:ed)?|_vendor|third[_-]?party|extern(?:al)?|node_modules|dist)\/|\.(?:pb|min|generated)\.\w+$|_pb2\.py$/i;
const CONFIG =
  /\.(?:json[c5]?|ya?ml|toml|ini|cfg|conf|properties|gradle|kts|mk|cmake|csproj|gemspec|tf)$|(?:^|\/)(?:\.[^/]+|Dockerfile[^/]*|Makefile[^/]*|Gemfile|CMakeLists\.txt|pom\.xml|go\.mod|setup\.py|requirements[^/]*\.txt|[^/]+\.config\.\w+)$/;
const LOCK = /(?:-lock\.\w+|\.lock|\.sum)$/;
const UNPARSED_SOURCE =
  /\.(?:c|h|cc|cpp|hpp|cs|rb|php|kt|swift|scala|dart|exs?|erl|hs|lua|mm?|pl|r|jl|zig|sh|ps1|sql|pyx|vue|svelte|astro|s?css|less|proto)$/i;
const PLAIN_DOCUMENT = /(?:^|\/)(?:README|CHANGELOG|CHANGES|LICENSE|AUTHORS|NEWS)$/;
/** A package's own `test` module is shipped code: helpers for its users' tests. */
const SHIPPED_TEST_TOOLS = /^(?:src\/|lib\/)?(?!src\/|lib\/|tests?\/)[^/]+\/test\/(?!test)\w+\.py$/;
/** In Java and its kin, folders below this one spell a package name, such as com/example. */
const PACKAGE_ROOT = /\/main\/(?:java|kotlin|scala)\/.*/;

export function roleOf({ path, language }: Pick<IndexedFile, "path" | "language">): Role {
  if (isCatalog(path)) return "data";
  if (isTestPath(path) && !SHIPPED_TEST_TOOLS.test(path)) return "test";
  if (CONFIG.test(path)) return LOCK.test(path) ? "data" : "config";
  if (language || UNPARSED_SOURCE.test(path))
    return ASIDE.test(path.replace(PACKAGE_ROOT, "/")) ? "aside" : "source";
  return isDocumentPath(path) || PLAIN_DOCUMENT.test(path) ? "docs" : "data";
}

export function isCatalog(path: string): boolean {
  return path.endsWith(".po") || path.endsWith(".pot");
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The name that a module goes by: its file's, or its folder's when the file only stands for the folder. */
export function moduleNameOf(path: string): string {
  const [folder = "", name = ""] = `/${path}`.split("/").slice(-2);
  const stem = name.replace(/(?<=.)\.[^.]*$/, "");
  return /^(?:__init__|index|mod)$/.test(stem) ? folder : stem;
}

/** The module name that a test is named after, in lower case. */
export function subjectOf(testPath: string): string {
  return moduleNameOf(testPath.replace(/\/tests?(?=\.\w+$)/, ""))
    .replace(/^(?:unit)?tests?[_-]|[._-](?:tests?|spec)$|(?<=.)(?:Tests?|IT|Spec)$|^Test(?=[A-Z])/, "")
    .toLowerCase();
}
