import { fileURLToPath } from "node:url";
import { testRepo } from "../../testkit/src/index.ts";
import { openIndex } from "../src/index.ts";

export function indexedRepo(files) {
  const repo = testRepo(files, { plugins: [fileURLToPath(new URL("..", import.meta.url))] });
  const open = async ({ commit = undefined, cwd = repo.root } = {}) =>
    openIndex(await repo.host({ cwd }), commit);
  return Object.assign(repo, { open });
}
