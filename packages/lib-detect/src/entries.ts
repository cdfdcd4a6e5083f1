// Entry points are the files that something outside the code starts or imports: a package's users, a script, a framework.
import { posix } from "node:path";
import type { ProjectView } from "@bundlebox/core";
import { type Manifest, manifestsOf, nearest, stringsIn, tableAt } from "./manifests.ts";
import { escapeRegExp } from "./mentions.ts";

export interface Entries {
  has(path: string): boolean;
  /** A module of a Python library that its users may import, since no part of its name is private. */
  isPublicModule(path: string): boolean;
}

const BY_NAME = new RegExp(
  String.raw`(?:^|/)(?:(?:index|main|cli|app|server|worker|sw|service-worker|preload|renderer|handler|middleware|instrumentation|setupTests|setupProxy|gatsby-\w+|entry[.-]\w+|\+[\w.@-]+|[^/]+\.(?:worker|data)|\[[^/]+)\.[cm]?[jt]sx?` +
    String.raw`|(?:__init__|__main__|main|app|cli|wsgi|asgi|apps|admin|models|urls|tasks|settings|conf|sitecustomize|lambda_function|handler)\.py` +
    String.raw`|(?:main|lib|build)\.rs)$|(?:^|/)(?:management/commands|templatetags|alembic|settings|src/bin|netlify/(?:edge-)?functions|supabase/functions|public|static|assets)/`,
);

/** Folders that a framework loads, by the dependency that brings it. */
const FRAMEWORK_FOLDERS: [dependency: RegExp, files: RegExp][] = [
  [
    /^next$/,
    /^(?:src\/)?(?:pages\/|(?:proxy|mdx-components)\.|app\/(?:.*\/)?(?:page|layout|route|loading|error|global-error|not-found|forbidden|unauthorized|template|default|sitemap|robots|manifest|[\w-]*(?:icon|image))\.)/,
  ],
  [
    /^(?:nuxt|nitropack|nitro)$/,
    /^(?:src\/|app\/)?(?:pages|layouts|components|composables|middleware|modules|plugins|server|routes|api|shared|stores|utils)\//,
  ],
  [/^(?:astro|gatsby|@docusaurus\/core|vitepress)$/, /^src\/(?:pages|api|theme|content|actions)\//],
  [
    /^(?:@sveltejs\/kit|@solidjs\/start|@builder\.io\/qwik-city|@tanstack\/.*(?:router|start).*)$/,
    /^src\/(?:routes\/|params\/|hooks\.|router\.)/,
  ],
  [/^(?:@remix-run\/.*|@react-router\/.*|expo-router|ember-source)$/, /^(?:src\/)?app\//],
  [/^(?:@oclif\/.*|pastel)$/, /^(?:src|source)\/(?:commands|hooks)\//],
  [/^(?:@fastify\/autoload|vercel|@vercel\/node)$/, /^(?:src\/)?(?:routes|plugins|api)\//],
  [/^@angular\/core$/, /^src\/(?:environments\/|polyfills\.|test\.)/],
];
const LISTS = ["dependencies", "devDependencies", "peerDependencies"];

export async function entryPoints(project: ProjectView): Promise<Entries> {
  const packages = await manifestsOf(project, "package.json");
  const named = new Set<string>();
  const patterns: RegExp[] = [];
  const { resolve } = await project.imports();
  for (const manifest of packages) {
    const { path, data } = manifest;
    const words = stringsIn(
      Object.entries(data).flatMap(([key, value]) => (key === "files" || LISTS.includes(key) ? [] : [value])),
    ).flatMap((value) => value.match(/[\w.@-]*[./][\w./@-]+/g) ?? []);
    const subpaths = Object.keys(tableAt(data.exports)).filter((key) => key.startsWith("./"));
    for (const specifier of [
      ".",
      ...subpaths.map((key) => `${String(data.name)}${key.slice(1)}`),
      ...words.map((word) => `./${word}`),
    ])
      named.add(resolve(specifier, path) ?? "");
    patterns.push(...patternsOf(project, manifest));
  }

  const libraries = await pythonLibraries(project);
  return {
    has: (path) => named.has(path) || BY_NAME.test(path) || patterns.some((pattern) => pattern.test(path)),
    isPublicModule: (path) =>
      path.endsWith(".py") && nearest(libraries, path) !== undefined && !/(?:^|\/)_(?!_)/.test(path),
  };
}

/** What a package offers by wildcard, and what its frameworks load. */
function patternsOf(project: ProjectView, { folder, data }: Manifest): RegExp[] {
  const top = folder === "." ? "^" : `^${escapeRegExp(folder)}/`;
  const dependencies = LISTS.flatMap((list) => Object.keys(tableAt(data, list)));
  if (project.exists(posix.join(folder, "vercel.json"))) dependencies.push("vercel");
  const conventions = FRAMEWORK_FOLDERS.filter(([framework]) =>
    dependencies.some((name) => framework.test(name)),
  );
  const wildcards = stringsIn(data.exports)
    .filter((target) => target.includes("*") || target.endsWith("/"))
    .map((target) =>
      target
        .replace(/\*.*/, "")
        .replace(/^.*\/src\/|^\.\/(?:(?:dist|build|out|lib)\/(?:(?:types|esm?|cjs)\/)?)?/, ""),
    );
  return [
    ...conventions.map(([, files]) => new RegExp(top + files.source.slice(1))),
    ...wildcards.map((start) => new RegExp(`${top}(?:src/|lib/|source/)?${escapeRegExp(start)}`)),
  ];
}

async function pythonLibraries(project: ProjectView): Promise<{ folder: string }[]> {
  const built = (await manifestsOf(project, "pyproject.toml")).filter(({ data }) => {
    const isApplication =
      tableAt(data, "tool", "poetry")["package-mode"] === false ||
      tableAt(data, "tool", "uv").package === false;
    return "build-system" in data && !isApplication;
  });
  const setups = project.files.filter(
    ({ path, role }) => role === "script" && posix.basename(path) === "setup.py",
  );
  return [...built, ...setups.map(({ path }) => ({ folder: posix.dirname(path) }))];
}
