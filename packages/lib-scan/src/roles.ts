import type { Role } from "@bundlebox/core";
import { type Index, isTestPath } from "@bundlebox/lib-index";
import { splitLines } from "@bundlebox/lib-text";

const VENDORED =
  /(?:^|\/)(?:_?vendor(?:ed|s)?|third[_-]?party|3rdparty|extern|node_modules|bower_components|site-packages|\.yarn)\/|^(?:external|deps)\//i;
const GENERATED =
  /(?:^|\/)(?:dist|_*generated_*|\.next|\.nuxt)\/|[._-](?:pb|pb2|pb2_grpc|min|bundle|gen|generated|designer)\.\w+$|(?:^|\/)migrations\/\d[^/]*$/i;
const TEST_SUPPORT =
  /(?:^|\/)(?:_*fixtures?_*|__tests?\w*__|mocks?|fuzz|[\w.]+[_-]tests?|tests?[_-][\w.-]+|test(?:utils?|helpers?))\/|^testing\/|\.(?:test|spec)-d\.ts$/i;
const EXAMPLE =
  /(?:^|\/)_*(?:(?:\w+-)?examples?|samples?|demos?|tutorials?|galler(?:y|ies)|playgrounds?|sandbox|docs?(?:_src)?|templates?|template-[\w.-]+|bench(?:es|marks?)?)\/|(?:\.stories|\.bench|benchmark)\.\w+$/i;
const SCRIPT =
  /^(?:(?!(?:src|lib)\/)[^/]+\/)*(?:_?scripts?|bin|hack|ci|xtask)\/|^(?:tools?|build|tasks)\/|(?:^|\/)\.[^/]+(?:\/|$)|(?:^|\/)(?:[^/]+\.(?:config|conf|setup|workspace)(?:\.\w+)?\.[cm]?[jt]s|(?:gulp|grunt)file\.\w+|(?:setup|noxfile|manage|fabfile)\.py|build\.rs)$/i;
/** In Java and its kin, folders below this one spell a package name, such as com/example. */
const PACKAGE_ROOT = /\/main\/(?:java|kotlin|scala)\/(?:.*\/)?/;
const UNPARSED_CODE = /\.(?:vue|svelte|astro|kt|swift|scala|dart|exs?|lua|mm?|pl|zig|sh|pyx)$/i;

const HEADER_LINES = 20;
const GENERATED_HEADER =
  /^\W*(?:@generated\b|(?:(?:this|the following) [\w ]{0,30}?(?:is|was|been) |(?:code|file) )?(?:auto(?:matically)?[- ]?|machine[- ])generated\b|(?:this [\w ]{0,30}?(?:is|was|been) |code |file )?generated (?:by|from|with|file|code|automatically|via|using)\b|.*\bgenerated\b.*\bdo not (?:edit|modify))/i;

/** Tells each file's role from `.gitattributes`, its path and its first lines. */
export async function openRoles(index: Index, mayBeGenerated: string[]): Promise<(path: string) => Role> {
  const code = mayBeGenerated.filter((path) => index.file(path)?.language);
  const [attributes, ...texts] = await index.read([".gitattributes", ...code]);
  const generated = new Set(code.filter((_, at) => hasGeneratedHeader(texts[at] ?? "")));
  const declaredRoleOf = await linguistRoles(attributes ?? "");

  return (path) => {
    const declared = declaredRoleOf(path);
    if (declared) return declared;
    const place = path.replace(PACKAGE_ROOT, "/");
    if (VENDORED.test(place)) return "vendored";
    if (GENERATED.test(path) || generated.has(path)) return "generated";
    if (isTestPath(path) || TEST_SUPPORT.test(place)) return "test";
    const isCode = index.file(path)?.language !== undefined || UNPARSED_CODE.test(path);
    if (EXAMPLE.test(place) && (isCode || !/(?:^|\/)docs?\//i.test(place))) return "example";
    return isCode ? (SCRIPT.test(place) ? "script" : "source") : "other";
  };
}

function hasGeneratedHeader(text: string): boolean {
  const header = text.slice(0, 2000).split("\n", HEADER_LINES);
  return header.some((line) => /^\s*(?:\/[/*]|[#*]|""")/.test(line) && GENERATED_HEADER.test(line));
}

/** GitHub's `linguist-generated` and `linguist-vendored`. For each, the last mention that matches a path decides. */
async function linguistRoles(attributes: string): Promise<(path: string) => Role | undefined> {
  const rules = splitLines(attributes).flatMap((line) => {
    const [pattern = "", ...words] = line.trim().split(/\s+/);
    return (pattern.startsWith("#") ? [] : words).flatMap((word) => {
      const [, unset, role, value] = /^([-!])?linguist-(generated|vendored)(?:=(.*))?$/.exec(word) ?? [];
      return role ? { pattern, role, isSet: !unset && value !== "false" } : [];
    });
  });
  if (rules.length === 0) return () => undefined;
  const { default: picomatch } = await import("picomatch");
  const matchers = rules.map(({ pattern, ...rule }) => {
    const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    return { matches: picomatch(glob, { dot: true }), ...rule };
  });
  return (path) =>
    (["vendored", "generated"] as const).find(
      (wanted) => matchers.findLast(({ role, matches }) => role === wanted && matches(path))?.isSet,
    );
}
