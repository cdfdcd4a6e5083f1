// Runs inside a fresh network namespace: starts the scripted API there, then the real agent CLI against it.
// Usage: isolated-agent.js FOLDER PROGRAM [ARGS...]. FOLDER holds script.json and gets requests.jsonl.
import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { SCRIPTED_PORT } from "./agents.js";
import { readRequests } from "./real-agent.js";
import { startScriptedApi } from "./scripted-api.js";

const [folder, program, ...args] = process.argv.slice(2);
if (Object.keys(os.networkInterfaces()).some((name) => name !== "lo"))
  throw new Error("not in a loopback-only namespace");

const script = fs.readFileSync(path.join(folder, "script.json"), "utf8");
await startScriptedApi({
  port: SCRIPTED_PORT,
  ...JSON.parse(script.replaceAll("{{cwd}}", process.cwd())),
  earlier: readRequests(folder),
  onRequest: (request) =>
    fs.appendFileSync(path.join(folder, "requests.jsonl"), `${JSON.stringify(request)}\n`),
});
spawn(program, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
