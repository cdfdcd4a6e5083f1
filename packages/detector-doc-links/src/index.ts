import { posix } from "node:path";
import querystring from "node:querystring";
import type { Detector, ProjectView } from "@bundlebox/core";
import { type Link, linksIn } from "./links.ts";

/** Agents act on these files, so a wrong path there costs turns. */
const INSTRUCTIONS = /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI)\.md$/i;
/** Their links were right when written, or are read from some other place. */
const NOT_MAINTAINED =
  /(?:^|\/)(?:(?:change(?:log|s)|history|news|releases?)[^/]*$|(?:templates?|template-[^/]+|\.changeset)\/|(?:issue|pull_request)_template)/i;
/** Site generators serve `guide.md` as `guide`, `guide/` or `guide.html`. */
const PAGE_ENDINGS = [".md", ".mdx", ".rst", "/index.md", "/README.md"];
/** Too common to show that one file of the name is the one that was meant. */
const COMMON_NAME = /^(?:readme|index|main|mod|lib|license|package|config|utils?|__init__)\b/i;
const SITE_CONFIG =
  /^(.*\/|)(?:conf\.py|mkdocs\.ya?ml|(?:docusaurus|astro)\.config\.\w+|hugo\.\w+|_config\.yml|docs\.json|mint\.json|\.vitepress\/config\.\w+)$/;
const MADE_UP = /\b(?:foo|bar|my[-_]?\w*|your\w*|new[-_]\w+|example|name|path\/to|xyz)\b/i;

export default {
  severity: "low",
  precision: "exact",
  messages: { missing: "Link to a missing file: {{target}}", path: "Path of a missing file: {{target}}" },
  fixHint: "Point it at the file's present place, or remove it if the file is gone.",
  files: /\.(?:md|markdown)$/i,
  textOnly: true,

  async collect(file) {
    if ((file.role !== "other" && file.role !== "example") || NOT_MAINTAINED.test(file.path))
      return undefined;
    const links = await linksIn(file);
    return links.length > 0 ? links.map(({ start: _start, ...link }) => link) : undefined;
  },

  async checkProject({ project, report }, linksByPath) {
    for (const { url, line, isCode, path, target, resolved } of await brokenLinks(project, linksByPath)) {
      const moved = await presentPlaceOf(project, resolved);
      const meant = moved && (isCode ? moved : posix.relative(posix.dirname(path), moved));
      report({
        messageId: isCode ? "path" : "missing",
        data: { target, ...(meant && { meant }) },
        path,
        line,
        evidence: url,
        severity: INSTRUCTIONS.test(path) ? "medium" : "low",
        precision: isCode ? "probe" : "exact",
        fixHint: meant && `It may mean ${meant}`,
        mechanical: Boolean(meant),
      });
    }
  },
} satisfies Detector<Link[]>;

interface BrokenLink extends Link {
  /** The document that holds it. */
  path: string;
  /** Its URL as a path. */
  target: string;
  /** Where that leads from the document's folder. */
  resolved: string;
}

async function brokenLinks(
  project: ProjectView,
  linksByPath: ReadonlyMap<string, Link[]>,
): Promise<BrokenLink[]> {
  const sites = project.paths.flatMap((path) => SITE_CONFIG.exec(path)?.[1] ?? []);
  const broken = [...linksByPath].flatMap(([path, links]) =>
    links.flatMap((link) => {
      const target = querystring.unescape(link.url.replace(/[?#].*/, ""));
      const resolved = placeFrom(posix.dirname(path), target);
      const isSound = link.isCode
        ? mayBeRight(project, path, target)
        : resolved.startsWith("..") ||
          leadsSomewhere(project, path, target) ||
          isSiteRoute(sites, path, target);
      return isSound ? [] : { ...link, path, target, resolved };
    }),
  );
  // What git ignores is built or local, and may well exist where the document is read.
  const placesOf = ({ resolved, target }: BrokenLink): string[] =>
    [resolved, placeFrom(".", target)].filter((place) => !place.startsWith(".."));
  const ignored = await project.ignored(broken.flatMap(placesOf));
  return broken.filter((link) => !placesOf(link).some((place) => ignored.has(place)));
}

function placeFrom(folder: string, target: string): string {
  return posix.join(folder, target).replace(/\/$/, "");
}

function leadsSomewhere(project: ProjectView, document: string, target: string): boolean {
  // A site may serve each page as a folder, which puts its links one level deeper.
  const bases = [
    posix.dirname(document),
    ".",
    ...(/\.(?:md|markdown)$/.test(target) ? [] : [document.replace(/\.\w+$/, "")]),
  ];
  return bases.some((base) => {
    const place = placeFrom(base, target);
    const stem = place.replace(/(?:\/index)?\.html?$/, "");
    return project.exists(place) || PAGE_ENDINGS.some((ending) => project.exists(stem + ending));
  });
}

/** On a generated site, a link with no file's ending may be a label, or a slug that a page gives itself. */
function isSiteRoute(sites: string[], document: string, target: string): boolean {
  const isPage = document.includes("/") && sites.some((folder) => document.startsWith(folder));
  return isPage && !/\.(?:mdx?|rst|png|svg|jpe?g|gif)$|\/[^/]+\.(?!html)\w+$/i.test(target);
}

/** Prose shortens paths and makes them up, so one counts only when it starts in a folder that exists. */
function mayBeRight(project: ProjectView, document: string, target: string): boolean {
  const path = posix.normalize(target);
  const [top = ""] = path.split("/");
  const isHere = (place: string): boolean =>
    [posix.dirname(document), "."].some((base) => project.exists(posix.join(base, place)));
  return (
    !isHere(top) ||
    // What lies behind a link or in a submodule is not among the paths.
    isHere(path) ||
    top === ".." ||
    MADE_UP.test(path) ||
    /[A-Z]_[A-Z]+\.(?!md)/.test(path) ||
    project.paths.some((other) => `/${other}`.endsWith(`/${path}`))
  );
}

async function presentPlaceOf(project: ProjectView, missing: string): Promise<string | undefined> {
  const name = posix.basename(missing).toLowerCase();
  const namesakes = project.paths.filter((path) => `/${path.toLowerCase()}`.endsWith(`/${name}`));
  const inAnotherCase = namesakes.filter((path) => path.toLowerCase() === missing.toLowerCase());
  const [only, second] = inAnotherCase.length > 0 || COMMON_NAME.test(name) ? inAnotherCase : namesakes;
  if (!only || second) return undefined;
  // A fixture's or an example's file shares the name by chance, unless the link led among those already.
  const isApart = /^(?:test|example|vendored|generated)$/.test((await project.read(only))?.role ?? "");
  return isApart && only.split("/")[0] !== missing.split("/")[0] ? undefined : only;
}
