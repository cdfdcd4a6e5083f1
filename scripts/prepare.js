// Makes the root package installable: npm runs this for `npm pack` and for a git URL.
// It builds the workspace and lays the CLI, with all it needs and nothing else, in dist/.
import fs from "node:fs";
import path from "node:path";
import { setUp } from "./build.js";
import { readJson, ROOT } from "./workspace.js";

const DIST = path.join(ROOT, "dist");

/**
 * For a git URL npm runs `prepare` twice. The first run belongs to a nested install that inherits `-g`
 * and links this temporary clone into the prefix, where the link would swallow the real install.
 */
function replaceLinkToClone() {
  const { name } = readJson(path.join(ROOT, "package.json"));
  const prefix = process.env.npm_config_global_prefix ?? "";
  const slot = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLinkToUs =
    fs.lstatSync(slot, { throwIfNoEntry: false })?.isSymbolicLink() &&
    fs.realpathSync(slot) === fs.realpathSync(ROOT);
  if (!isLinkToUs) return;
  fs.unlinkSync(slot);
  fs.cpSync(path.join(ROOT, "bin"), path.join(slot, "bin"), { recursive: true });
}

/**
 * Copies a package, then its dependencies into one flat node_modules. Nearly everything is bundled,
 * so no two versions of a package meet there.
 * @param {string} source
 * @param {string} target
 */
function deploy(source, target) {
  const manifest = JSON.parse(fs.readFileSync(path.join(source, "package.json"), "utf8"));
  const isOurs = source.startsWith(path.join(ROOT, "packages"));
  const contents = isOurs
    ? [...manifest.files.flatMap((/** @type {string} */ entry) => expand(source, entry)), "README.md"]
    : fs.readdirSync(source).filter((name) => !NOT_NEEDED.includes(name));
  fs.mkdirSync(target, { recursive: true });
  for (const name of contents.filter((entry) => fs.existsSync(path.join(source, entry)))) {
    fs.cpSync(path.join(source, name), path.join(target, name), { recursive: true });
  }

  for (const list of [manifest.dependencies, manifest.optionalDependencies]) {
    for (const name of Object.keys(list ?? {})) {
      // pnpm links a workspace package's dependencies inside it, and any other package's beside it.
      const modules = isOurs
        ? path.join(source, "node_modules")
        : source.slice(0, source.lastIndexOf("node_modules") + "node_modules".length);
      const dependency = fs.realpathSync(path.join(modules, name));
      list[name] = readJson(path.join(dependency, "package.json")).version;
      const place = path.join(DIST, "node_modules", name);
      if (!fs.existsSync(place)) deploy(dependency, place);
    }
  }
  const { devDependencies: _development, scripts: _scripts, ...shipped } = manifest;
  fs.writeFileSync(path.join(target, "package.json"), `${JSON.stringify(shipped, null, 2)}\n`);
}

/** @type {(folder: string, entry: string) => string[]} */
function expand(folder, entry) {
  const [start = "", end] = entry.split("*");
  if (end === undefined) return [entry];
  return fs.readdirSync(folder).filter((name) => name.startsWith(start) && name.endsWith(end));
}

/** Sources and debug builds of the prebuilt dependencies. */
const NOT_NEEDED = ["node_modules", "src", "debug", "binding.gyp"];

if (!process.env.npm_config_user_agent?.startsWith("npm/")) {
  // A developer's `pnpm install`.
} else if (process.env["_PACOTE_NO_PREPARE_"]) replaceLinkToClone();
else {
  setUp({ verbose: true });
  fs.rmSync(DIST, { recursive: true, force: true });
  deploy(path.join(ROOT, "packages/cli"), DIST);
}
