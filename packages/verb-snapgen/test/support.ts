import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";

export const TOKEN = `ghp_${"a1B2c3".repeat(6)}`;

export function snapgenRepo(files = {}) {
  const repo = testRepo(files, { plugins: [fileURLToPath(new URL("..", import.meta.url))] });
  const json = async (...argv) => JSON.parse((await repo.bb("snapgen", ...argv, "--json")).stdout);
  /** A table's rows, less its heading and outer bars. */
  const rows = async (table) =>
    (await json("show", table)).text
      .trimEnd()
      .split("\n")
      .slice(6)
      .map((row) => row.slice(2, -2));
  return Object.assign(repo, { json, rows });
}
