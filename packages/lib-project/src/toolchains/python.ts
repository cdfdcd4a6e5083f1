import fs from "node:fs";
import path from "node:path";
import type { Environment } from "@bundlebox/core";
import { findProgram, runProcess } from "@bundlebox/lib-process";
import { parse as parseToml } from "smol-toml";
import { type Folder, NOT_THE_PROJECT, parseOrEmpty, type Toolchain } from "../toolchain.ts";

type Groups = Record<string, unknown>;

interface Pyproject {
  project: { dependencies?: unknown; dynamic?: unknown; "optional-dependencies"?: Groups };
  "build-system": object;
  "dependency-groups": Groups;
  tool: { poetry?: object; uv?: { workspace?: object } };
}

const VENV_BIN = process.platform === "win32" ? ".venv/Scripts" : ".venv/bin";
const PIP_INSTALL = `${VENV_BIN}/python -m pip install --quiet --disable-pip-version-check`;
const PROJECT_FILE = /(?:^|\/)(?:pyproject\.toml|setup\.py|setup\.cfg)$/;
const TEST_FILE = /(?:^|\/)(?:test_[^/]+|[^/]+_test)\.py$/;
const REQUIREMENTS =
  /^(?:requirements(?:[-_](?:dev|tests?|testing))?|(?:dev|test)[-_]requirements|requirements\/(?:base|tests?|testing))\.txt$/;

/** Asks where each name would be imported from, without importing it. */
const FIND_SPECS = `
import importlib.util, json, sys
specs = {name: importlib.util.find_spec(name) for name in sys.argv[1:] if name not in sys.modules}
print(json.dumps([{"name": name, "location": spec.origin} for name, spec in specs.items() if spec and spec.has_location]))`;

export const python: Toolchain = {
  manifests:
    /^(?:pyproject\.toml|setup\.(?:py|cfg)|(?:uv|poetry)\.lock|.*requirements.*\.txt|.+\.(?:pyx|pxd|c|cpp|h))$/,
  litter: [".venv", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", "*.egg-info"],

  async infer(folder, env) {
    if (!isPythonProject(folder)) return undefined;
    const hasTests = folder.files.some((file) => TEST_FILE.test(file));
    const pyproject = parseOrEmpty<Pyproject>(parseToml, await folder.read("pyproject.toml"));
    const { manager, install } = await installFor(folder, pyproject, env, hasTests);
    const pytest = folder.path !== "." && install.length > 0 ? `${VENV_BIN}/pytest` : "pytest";
    return {
      manager,
      install,
      commands: hasTests ? { test: `${pytest} -q` } : {},
      // The source roots go first on the path, or an editable install of the user's would be tested instead.
      environment: (place, current) => ({
        PYTHONPATH: [...ownCode(folder).roots.map((root) => path.join(place, root)), current.PYTHONPATH ?? []]
          .flat()
          .join(path.delimiter),
        PATH: [path.join(place, VENV_BIN), current.PATH].join(path.delimiter),
        POETRY_VIRTUALENVS_IN_PROJECT: "true",
      }),
      async resolveOwnPackages(place, current) {
        const { packages } = ownCode(folder);
        const interpreter = findProgram("python", current) ?? findProgram("python3", current);
        if (!interpreter || packages.length === 0) return [];
        // Started elsewhere, since `-c` puts the working folder on the path and a bare `pytest` does not.
        const argv = [interpreter, "-c", FIND_SPECS, ...packages];
        const { tail } = await runProcess({
          argv,
          cwd: path.parse(place).root,
          env: current,
          timeoutSeconds: 60,
        });
        const found = JSON.parse(/^\[.*\]$/m.exec(tail)?.[0] ?? "[]") as { name: string; location: string }[];
        return found.map(({ name, location }) => ({ name, location: fs.realpathSync(location) }));
      },
    };
  },
};

/** It has a manifest, or is a root with tests of its own. */
function isPythonProject({ path: folder, files }: Folder): boolean {
  const isManifest = (file: string): boolean =>
    !file.includes("/") && (PROJECT_FILE.test(file) || REQUIREMENTS.test(file));
  const isOwnTest = (file: string): boolean => /^(?:tests?\/.*|[^/]+)$/.test(file) && TEST_FILE.test(file);
  if (folder === "." && files.some(isOwnTest)) return true;
  return files.some(isManifest) && files.some((file) => file.endsWith(".py"));
}

async function installFor(
  folder: Folder,
  pyproject: Partial<Pyproject>,
  env: Environment,
  hasTests: boolean,
): Promise<{ manager: string; install: string[] }> {
  if (folder.has("uv.lock"))
    return { manager: "uv", install: await withUv(folder, pyproject, env, hasTests) };
  if (folder.has("poetry.lock") && findProgram("poetry", env))
    return { manager: "poetry", install: ["poetry install --no-interaction"] };
  return { manager: "pip", install: await withPip(folder, pyproject, env, hasTests) };
}

async function withUv(
  folder: Folder,
  pyproject: Partial<Pyproject>,
  env: Environment,
  hasTests: boolean,
): Promise<string[]> {
  const hasUv = findProgram("uv", env) !== undefined;
  const uv = hasUv ? "uv" : `${VENV_BIN}/uv`;
  const { group, extra } = testGroupsOf(pyproject);
  const flags = [
    !hasUv && "--inexact",
    pyproject.tool?.uv?.workspace && "--all-packages",
    group && `--group ${group}`,
    extra && `--extra ${extra}`,
  ];
  const lacksPytest = hasTests && !(await folder.read("uv.lock"))?.includes('name = "pytest"');
  return [
    ...(hasUv ? [] : [createVenv(env), `${PIP_INSTALL} uv`]),
    [`${uv} sync --frozen`, ...flags].filter(Boolean).join(" "),
    ...(lacksPytest ? [`${uv} pip install --python .venv pytest`] : []),
  ];
}

async function withPip(
  folder: Folder,
  pyproject: Partial<Pyproject>,
  env: Environment,
  hasTests: boolean,
): Promise<string[]> {
  const { project } = pyproject;
  const { group = "", extra = "" } = testGroupsOf(pyproject);
  const declared = [
    project?.dependencies,
    project?.["optional-dependencies"]?.[extra],
    pyproject["dependency-groups"]?.[group],
  ].flatMap(textsIn);
  const requirementFiles = folder.files.filter((file) => REQUIREMENTS.test(file));
  const setupText = (await folder.readAll(["setup.py", "setup.cfg"])).join("");
  const needsPackages =
    declared.some((requirement) => requirement !== "pytest") ||
    requirementFiles.length > 0 ||
    pyproject.tool?.poetry !== undefined ||
    textsIn(project?.dynamic).includes("dependencies") ||
    /_requires?\b|ext_modules/.test(setupText);
  if (!needsPackages && (!hasTests || findProgram("pytest", env))) return [];

  const isPackage = folder.has("setup.py") || pyproject["build-system"] !== undefined;
  const targets = [
    ...(isPackage ? ["-e", extra ? `.[${extra}]` : "."] : []),
    ...requirementFiles.flatMap((file) => ["-r", file]),
    ...new Set([...declared, ...(hasTests ? ["pytest"] : [])]),
  ];
  const quoted = targets.map((target) =>
    /^[\w./-]+$/.test(target) ? target : `'${target.replaceAll("'", '"')}'`,
  );
  return [createVenv(env), `${PIP_INSTALL} ${quoted.join(" ")}`];
}

function createVenv(env: Environment): string {
  return `${findProgram("python3", env) ? "python3" : "python"} -m venv .venv`;
}

/** The dependency group and the extra that hold what the tests need. */
function testGroupsOf(pyproject: Partial<Pyproject>): { group?: string; extra?: string } {
  const among = (groups: Groups = {}): string | undefined =>
    ["test", "tests", "testing", "dev"].find((name) => Array.isArray(groups[name]));
  return {
    group: among(pyproject["dependency-groups"]),
    extra: among(pyproject.project?.["optional-dependencies"]),
  };
}

/** What is not a list reads as an empty one: the project's own tool will say what is wrong with it. */
function textsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}

/** The folders that the project's own code is imported from, and the top-level names in them. */
function ownCode(folder: Folder): { roots: string[]; packages: string[] } {
  const projects = folder.files
    .filter((file) => PROJECT_FILE.test(file) && !NOT_THE_PROJECT.test(file))
    .map((file) => path.posix.dirname(file));
  const roots = new Set<string>();
  const packages = new Set<string>();
  for (const project of new Set([".", ...projects])) {
    for (const layout of ["src", "lib", "."]) {
      const root = path.posix.join(project, layout);
      const prefix = root === "." ? "" : `${root}/`;
      const inside = folder.files.flatMap((file) =>
        file.startsWith(prefix) && file.endsWith(".py") ? file.slice(prefix.length) : [],
      );
      if (inside.length === 0 || inside.includes("__init__.py")) continue;
      roots.add(root);
      for (const file of inside) {
        const name = /^(\w+)(?:\/__init__)?\.py$/.exec(file)?.[1];
        if (name && !NOT_THE_PROJECT.test(file) && !/^(?:setup|conftest|test_|__)/.test(name))
          packages.add(name);
      }
    }
  }
  return { roots: [...roots], packages: [...packages] };
}
