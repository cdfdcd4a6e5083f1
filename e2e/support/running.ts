import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { onTestFinished } from "vitest";
import { bbRepo, ROOT } from "./bb.ts";

export function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = net.createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** A repository whose services are stopped when the test ends. */
export function repoWithServices(files) {
  const repo = bbRepo(files);
  onTestFinished(async () => void (await repo.bb("runbook", "down", "--apply")));
  return Object.assign(repo, { read: (file: string) => fs.readFileSync(path.join(repo.root, file), "utf8") });
}

/** A copy of examples/bookmarks, moved to a free port. */
export async function bookmarks() {
  const [folder, port] = [path.join(ROOT, "examples/bookmarks"), await freePort()];
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  const files = names.map((name) => [
    name,
    fs.readFileSync(path.join(folder, name), "utf8").replaceAll("4100", String(port)),
  ]);
  return Object.assign(repoWithServices(Object.fromEntries(files)), { base: `http://127.0.0.1:${port}` });
}

/** Seeds the example's scenarios, without their throttle, and commits them. */
export async function seed(repo) {
  const result = await repo.json("genesis", "PRD.md");
  const file = ".bundlebox/cookbook/prd/persona.json";
  repo.commit({ [file]: { ...JSON.parse(repo.read(file)), rpm: 0 } });
  return result;
}
