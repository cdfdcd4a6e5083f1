import fs from "node:fs";
import path from "node:path";
import type { Check, PlannedCommand, Step } from "@bundlebox/core";
import { languageOf, languageTitle } from "@bundlebox/kernel";
import { openTree } from "@bundlebox/lib-git";
import { listAgents } from "@bundlebox/lib-lane";
import { describeStep, inferProject } from "@bundlebox/lib-project";
import { count, table } from "@bundlebox/lib-text";
import writeFileAtomic from "write-file-atomic";

const CONFIG_FILE = ".bundlebox/config.json";

/** What was detected is not written down, so that it follows the project as that changes. */
const STARTER_CONFIG = { lanes: {}, kernel: { gates: {} } };

const input = {
  force: { type: "boolean", default: false, summary: "Replace an existing config, keeping a copy of it" },
} as const;

interface Detected {
  /** Most files first. */
  languages: { name: string; files: number }[];
  packageManagers: string[];
  agents: string[];
  install: Step[];
  gates: Check[];
  configFile: string;
  written: boolean;
  backup?: string;
}

const command: PlannedCommand<typeof input, Detected, Detected> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ force }, host) {
    const tree = await openTree(host);
    const { managers, install, checks } = await inferProject(tree, host);
    const titles = tree.paths.flatMap((file) => languageOf(file) ?? []).map(languageTitle);
    const languages = [...new Set(titles)].map((name) => ({
      name,
      files: titles.filter((title) => title === name).length,
    }));
    const agents = (await listAgents(host)).flatMap(({ name, program }) => (program ? name : []));
    const written = force || host.configFile === undefined;
    return {
      languages: languages.toSorted((a, b) => b.files - a.files),
      packageManagers: managers,
      agents,
      install,
      gates: checks,
      configFile: written ? CONFIG_FILE : path.relative(host.root, host.configFile ?? ""),
      written,
    };
  },
  renderPlan: () => "",

  apply(detected, host) {
    if (!detected.written) return detected;
    const file = path.join(host.root, CONFIG_FILE);
    const backup = path.join(host.stateFolder(), `config.${Date.now()}.json`);
    const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (exists) fs.renameSync(file, backup);
    writeFileAtomic.sync(file, `${JSON.stringify(STARTER_CONFIG, null, 2)}\n`);
    return exists ? { ...detected, backup } : detected;
  },

  render({ languages, packageManagers, agents, install, gates, configFile, written, backup }, view) {
    const rows = [
      ["languages", languages.map(({ name, files }) => `${name} (${count(files, "file")})`).join(", ")],
      ["managers", packageManagers.join(", ")],
      ["agents", agents.join(", ")],
      ...install.map((step) => ["install", describeStep(step)]),
      ...gates.map((gate) => [gate.role, describeStep(gate)]),
      ...(gates.some(({ role }) => role === "test") ? [] : [["test", ""]]),
    ].map(([label = "", text]) => [view.dim(label), text || view.warn("none found")]);
    const outcome = written
      ? `Wrote ${configFile}.${backup ? ` The old one is ${backup}.` : ""}`
      : `Kept ${configFile}; --force replaces it.`;
    return `${table(rows)}\n\n${outcome}`;
  },
  next: () => "doctor",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    init: typeof command;
  }
}
