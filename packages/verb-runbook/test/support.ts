import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";
import { onTestFinished } from "vitest";

export const SERVICES = ".bundlebox/runbook/services.json";

/** It answers 503 for as long as a file named "hold" exists. */
const SERVER = `
const fs = require("node:fs");
require("node:http")
  .createServer((request, response) => {
    console.log(request.method, request.url, (response.statusCode = fs.existsSync("hold") ? 503 : 200));
    if (request.url !== "/hang") response.end(JSON.stringify(process.env));
  })
  .listen(process.env.PORT, "127.0.0.1");`;

export function runbook(services, files = {}, groups = {}) {
  const repo = testRepo({}, { plugins: [fileURLToPath(new URL("..", import.meta.url))] });
  repo.write({ "server.cjs": SERVER, ...(services && { [SERVICES]: { groups, services } }), ...files });
  const json = async (...argv: string[]) => {
    const { exitCode, stdout } = await repo.bb("--json", "runbook", ...argv);
    return { exitCode, ...JSON.parse(stdout) };
  };
  onTestFinished(async () => void (await json("down", "--apply")));
  return Object.assign(repo, { json });
}
