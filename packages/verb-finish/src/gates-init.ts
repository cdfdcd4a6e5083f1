import fs from "node:fs";
import path from "node:path";
import { type Check, type Host, type PlannedCommand, UserError } from "@bundlebox/core";
import { openTree } from "@bundlebox/lib-git";
import { findProgram } from "@bundlebox/lib-process";
import { inferProject } from "@bundlebox/lib-project";
import writeFileAtomic from "write-file-atomic";
import { removeApproval } from "./gates/approvals.ts";
import { FILE_INPUT, fileArgument, locateFile } from "./gates/file.ts";
import { PLACEHOLDER } from "./gates/lint.ts";

const input = {
  ...FILE_INPUT,
  force: { type: "boolean", default: false, summary: "Replace the file if it exists" },
} as const;

interface Draft {
  file: string;
  text: string;
  replaces: boolean;
}

const OUTCOMES: Partial<Record<Check["role"], string>> = {
  build: "The build succeeds",
  test: "The tests pass",
  typecheck: "The types check",
  lint: "The linter finds nothing",
};

const command: PlannedCommand<typeof input, Draft, Draft> = {
  effect: "write",
  input,

  async plan({ file: typed, force }, host) {
    const file = locateFile(host, typed);
    const stats = fs.lstatSync(path.join(host.root, file), { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new UserError(`${file} is not a plain file.`, "Name another.");
    if (stats && !force) throw new UserError(`${file} exists.`, "Edit it, or add --force to start afresh.");
    return { file, text: await draft(host), replaces: stats !== undefined };
  },
  renderPlan: ({ file, text, replaces }) => `${replaces ? "Replace" : "Write"} ${file}:\n\n${text.trimEnd()}`,
  nextAfterPlan: ({ file, replaces }) =>
    `finish init${fileArgument(file)}${replaces ? " --force" : ""} --apply`,

  apply(plan, host) {
    const target = path.join(host.root, plan.file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    writeFileAtomic.sync(target, plan.text);
    removeApproval(host, plan.file);
    return plan;
  },
  render: ({ file }) =>
    `Wrote ${file}. Replace each ${PLACEHOLDER}, and add a gate for each further outcome.`,
  next: ({ file }) => `finish lint${fileArgument(file)}`,
};

async function draft(host: Host): Promise<string> {
  const { checks } = await inferProject(await openTree(host), host);
  const canScan =
    host.list("commands").some(({ name }) => name === "scan") && findProgram(host.bin, host.env);
  const known = [
    ...checks.map(({ role, command: line, cwd }) => ({ title: OUTCOMES[role] ?? role, line, cwd })),
    ...(canScan
      ? [{ title: "A scan finds nothing severe", line: `${host.bin} scan --fail-on high`, cwd: "." }]
      : []),
  ];
  // These show success by their exit code, and may print nothing.
  const gates = known.map(({ title, line, cwd }, at) => {
    const id = `G${at + 2}`;
    const check = `${/[;|&\n]/.test(line) ? `(${line.trim().replaceAll(/\s*\n\s*/g, "; ")})` : line} && echo "${id} holds"`;
    return gateText(`${id}: ${title}${cwd === "." ? "" : ` in ${cwd}`}`, check, `${id} holds`, cwd);
  });
  return [
    "# Gates: the task\n",
    gateText(`G1: ${PLACEHOLDER}`, PLACEHOLDER, PLACEHOLDER, "."),
    ...gates,
  ].join("\n");
}

function gateText(heading: string, check: string, expected: string, cwd: string): string {
  const folder = cwd === "." ? "" : `  CWD: ${cwd}\n`;
  return `- [ ] ${heading}\n  CHECK: ${check}\n  EXPECT: ${expected}\n${folder}  EVIDENCE: pending\n`;
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "finish init": typeof command;
  }
}
