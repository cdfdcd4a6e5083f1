import path from "node:path";
import { type Files, testRepo, writeFiles } from "../../testkit/src/index.ts";

/** The files of a plugin in `folder`. */
export function pluginFiles(folder: string, manifest: object, sources: Files = {}): Files {
  const packageJson = { name: path.basename(folder), type: "module", bundlebox: { api: 1, ...manifest } };
  const entries = Object.entries({ "package.json": packageJson, ...sources });
  return Object.fromEntries(entries.map(([name, content]) => [`${folder}/${name}`, content]));
}

/** A repository whose user has these plugins installed, by name. */
export function repoWithPlugins(plugins: Record<string, [manifest: object, sources?: Files]>) {
  const repo = testRepo({ "README.md": "A project\n" });
  for (const [name, [manifest, sources]] of Object.entries(plugins)) {
    writeFiles(repo.home, pluginFiles(`.bundlebox/plugins/${name}`, manifest, sources));
  }
  return repo;
}

export const command = (name: string, extra = {}) => ({
  [name]: { summary: `Does ${name}`, entry: `./${name}.js`, ...extra },
});
