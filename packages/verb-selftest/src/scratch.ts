import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type Bundlebox, createBundlebox, type Environment, type Host } from "@bundlebox/core";
import { git } from "@bundlebox/lib-git";

/** No key of the user's is among these. */
const KEPT = /^(?:PATH|PATHEXT|SYSTEMROOT|COMSPEC|TEMP|TMP|TMPDIR|BB_KERNEL|BB_PYTHON|PYENV_ROOT)$/i;

const FILES = {
  "src/calc.js": "exports.addPrices = function addPrices(a, b) {\n  return a - b;\n};\n",
  "check.js": 'process.exit(require("./src/calc.js").addPrices(2, 3) === 5 ? 0 : 1);\n',
  "notes.txt": `${"<".repeat(7)} HEAD\na\n${"=".repeat(7)}\nb\n${">".repeat(7)} other\n`,
};

export interface Scratch {
  root: string;
  home: string;
  env: Environment;
  /** A host there, with this distribution's plugins. */
  open(env?: Environment): Promise<Bundlebox>;
  remove(): void;
}

export async function openScratch({ bin, distribution, signal, env: given }: Host): Promise<Scratch> {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "bb-selftest-")));
  const root = path.join(home, "repo");
  const kept = Object.entries(given).filter(([name]) => KEPT.test(name));
  const env = { ...Object.fromEntries(kept), HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: "1" };
  const hosts: Bundlebox[] = [];

  fs.mkdirSync(path.join(root, "src"), { recursive: true });
  fs.writeFileSync(path.join(home, ".gitconfig"), "[user]\nname = selftest\nemail = selftest@localhost\n");
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(path.join(root, name), text);
  for (const args of [["init"], ["add", "."], ["commit", "--message", "Start"]])
    await git({ root, env }, args);
  return {
    root,
    home,
    env,
    async open(more) {
      const host = await createBundlebox({ cwd: root, bin, distribution, signal, env: { ...env, ...more } });
      hosts.push(host);
      return host;
    },
    remove() {
      for (const host of hosts) host.close();
      try {
        fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      } catch {
        // Windows keeps a database's file until the process ends.
      }
    },
  };
}
