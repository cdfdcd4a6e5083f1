import path from "node:path";
import { type Check, type CheckRun, type Command, UserError } from "@bundlebox/core";
import { redTests, runCheck } from "@bundlebox/lib-checks";
import { openTree } from "@bundlebox/lib-git";
import { describeStep, inferProject } from "@bundlebox/lib-project";
import { count, indent, table } from "@bundlebox/lib-text";

const FAILURES_SHOWN = 10;

const input = {
  only: {
    type: "list",
    commas: true,
    choices: ["build", "test", "typecheck", "lint", "quick", "full"],
    summary: "Run only these; quick is the cheapest gate, and full is the tests",
  },
  scope: { type: "string", summary: "Run only the gates of the deepest folder that holds this path" },
} as const;

const command: Command<typeof input, { passed: boolean; runs: CheckRun[]; notRun: Check[] }> = {
  effect: "exec",
  input,

  async run({ only, scope }, host) {
    const project = await inferProject(await openTree(host), host);
    const inScope =
      scope === undefined
        ? project.checks
        : deepestFor(path.relative(host.root, path.resolve(host.cwd, scope)), project.checks);
    const roles = only?.map((name) =>
      name === "quick" ? inScope.at(-1)?.role : name === "full" ? "test" : name,
    );
    const gates = inScope.filter(({ role }) => !roles || roles.includes(role));
    if (gates.length === 0)
      throw new UserError("There is no such gate to run.", `See what there is with "${host.bin} gates".`);

    const env = { ...host.env, ...project.environment(host.root, host.env) };
    const place = {
      root: host.root,
      env,
      timeoutSeconds: host.config.kernel.gate_timeout,
      signal: host.signal,
    };
    const runs: CheckRun[] = [];
    for (const gate of gates) {
      host.notify({ type: "progress", key: "gates", text: describeStep(gate) });
      const run = await runCheck(gate, place);
      runs.push(run);
      if (!isGreen(run)) break;
    }
    host.notify({ type: "progress", key: "gates", text: null });
    return { passed: runs.every(isGreen), runs, notRun: gates.slice(runs.length) };
  },

  render({ runs, notRun }, view) {
    const rows = runs.map((run) => {
      const passed = run.tests?.filter(({ status }) => status === "passed").length ?? 0;
      const tests = run.tests ? ` (${passed} of ${count(run.tests.length, "test")} passed)` : "";
      return [
        isGreen(run) ? view.good("passed") : view.bad(run.outcome.replace("passed", "failed")),
        describeStep(run.check) + tests,
      ];
    });
    const details = runs
      .filter((run) => !isGreen(run))
      .map((run) => {
        const failures = redTests(run.tests)
          .slice(0, FAILURES_SHOWN)
          .map(({ file, name, message = "" }) => `${file}: ${name}\n${indent(message)}`);
        return indent(failures.join("\n") || run.output);
      });
    return [
      table([...rows, ...notRun.map((gate) => [view.dim("not run"), describeStep(gate)])]),
      ...details,
    ].join("\n\n");
  },
  exitCode: ({ passed, runs }) => (runs.at(-1)?.outcome === "cannot-start" ? 2 : passed ? 0 : 1),
  next: () => 'work "<task>"',
};

function isGreen(run: CheckRun): boolean {
  return run.outcome === "passed" && redTests(run.tests).length === 0;
}

function deepestFor(file: string, checks: Check[]): Check[] {
  const holders = checks.filter(
    ({ cwd }) => cwd === "." || `${file.replaceAll("\\", "/")}/`.startsWith(`${cwd}/`),
  );
  const depthOf = ({ cwd }: Check): number => (cwd === "." ? 0 : cwd.length);
  return holders.filter((check) => depthOf(check) === Math.max(...holders.map(depthOf)));
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "gates run": typeof command;
  }
}
