// warm.js ROOT WORKSPACE_CONFIG: builds the index of a checkout that a hook found cold, then lets go of its lock.
import fs from "node:fs";
import type { Config } from "@bundlebox/core";
import { findPlaces, makeStateFolder } from "@bundlebox/core/internal";
import { openIndex } from "@bundlebox/lib-index";
import { readHistory } from "@bundlebox/lib-locate";
import { indexHost } from "./index-host.ts";
import { certifyNames } from "./names-table.ts";
import { ANY_FILE, namesFile, noteChanges } from "./names.ts";

const [start = "", workspace = ""] = process.argv.slice(2);
const { root, mainRoot } = findPlaces(start, process.env);
const host = indexHost({
  root,
  mainRoot,
  env: process.env,
  config: { workspace: JSON.parse(workspace) } as Config,
  stateFolder: (...segments) => makeStateFolder(mainRoot, segments),
});
const [index] = await Promise.all([openIndex(host), readHistory(host)]);
certifyNames(host, index, 0);
// The agent has been at work meanwhile, so only its next prompt can vouch for the table.
noteChanges(host, [ANY_FILE]);
fs.rmSync(namesFile(host, "lock"), { force: true });
