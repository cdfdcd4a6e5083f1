// Judges the code in this checkout, on services of its own. A lane's check is this command.
import fs from "node:fs";
import { type Host, type PlannedCommand, type TestResult, UserError } from "@bundlebox/core";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";
import { commandLine } from "@bundlebox/lib-process";
import {
  asBase,
  type Board,
  type Corpus,
  isJudged,
  isRed,
  type ScenarioResult,
} from "@bundlebox/lib-scenarios";
import { count, indent, listSome, table } from "@bundlebox/lib-text";
import getPort from "get-port";
import { chosenCorpus, PERSONA_INPUT } from "./choose.ts";
import { isGreen, labelOf, renderBoard } from "./describe.ts";
import { ONLY_INPUT, play, soundScenarios } from "./ready.ts";

const input = {
  persona: PERSONA_INPUT,
  only: ONLY_INPUT,
  from: { type: "string", summary: "Take the scenarios from this commit, whatever the checkout holds" },
} as const;

interface Plan {
  services: { id: string; command: string }[];
  scenarios: string[];
  applyWith: string;
  /** A function, so that `--json` leaves out the corpus. */
  work(): { corpus: Corpus; chosen: Corpus["scenarios"]; port: number; serviceId: string | undefined };
}

const command: PlannedCommand<typeof input, Plan, Board> = {
  effect: "write",
  input,

  async plan({ persona, only, from }, host) {
    const corpus = await chosenCorpus(host, persona, from);
    const chosen = soundScenarios(corpus, only);
    const port = (host.env.BB_LANE && Number(host.env.PORT)) || (await getPort());
    const { services, refusals } = await host.call("runbook up", { port, wait: true });
    const running = services.filter(({ action }) => action === "keep").map(({ id }) => id);
    if (running.length > 0)
      throw new UserError(
        `${listSome(running)} is already running here, perhaps on older code.`,
        `Stop it with "${host.bin} runbook down --apply", or ask it with "${host.bin} cookbook run".`,
      );
    if (refusals.length > 0) throw new UserError(refusals.join("\n"), "Put that right, and run this again.");

    const usual = httpUrl(corpus.persona.base ?? "");
    const declared = (await host.call("runbook status")).services;
    const serviceId = declared.find(
      (each) => usual && isLoopback(usual) && each.port === Number(usual.port),
    )?.id;
    const flags = [
      ...(persona ? ["--persona", persona] : []),
      ...only.flatMap((name) => ["--only", name]),
      ...(from ? ["--from", from] : []),
    ];
    return {
      services: services.map(({ id, command: line }) => ({ id, command: line })),
      scenarios: chosen.map(({ id }) => id),
      applyWith: commandLine(["cookbook", "prove", ...flags, "--apply"]),
      work: () => ({ corpus, chosen, port, serviceId }),
    };
  },
  renderPlan: ({ services, scenarios }) =>
    `Start these on free ports, run ${count(scenarios.length, "scenario")}, and stop them:\n${indent(table(services.map(({ id, command: line }) => [id, line])))}`,
  nextAfterPlan: ({ applyWith }) => applyWith,

  async apply({ work }, host) {
    const { corpus, chosen, port, serviceId } = work();
    try {
      const base = await startServices(host, port, serviceId, corpus);
      const { board } = await play(host, corpus, chosen, base);
      refuseIfUnjudged(board);
      const results = board.scenarios.map((scenario) => `${JSON.stringify(asTest(scenario))}\n`);
      if (host.env.BB_TEST_RESULTS) fs.appendFileSync(host.env.BB_TEST_RESULTS, results.join(""));
      return board;
    } finally {
      await host.call("runbook down", {}, { apply: true });
    }
  },
  render: renderBoard,
  exitCode: (board) => (isGreen(board) ? 0 : 1),
};

/** Returns the persona's base, moved to where its service now listens. */
async function startServices(
  host: Host,
  port: number,
  serviceId: string | undefined,
  { persona }: Corpus,
): Promise<string> {
  const { services, refusals } = await host.call("runbook up", { port, wait: true }, { apply: true });
  const failed = services.find(({ state }) => state !== "up");
  if (failed || refusals.length > 0)
    throw new UserError(
      failed
        ? `${failed.id} did not come up: ${failed.cause}\n${indent(failed.output ?? "")}`.trimEnd()
        : refusals.join("\n"),
      `Try it with "${host.bin} runbook up --wait --apply".`,
    );
  const service = services.find((each) => (serviceId ? each.id === serviceId : each.port === port));
  if (!service?.url)
    throw new UserError("No service has a port to send requests to.", 'Give one a "port" in services.json.');
  const usual = httpUrl(persona.base ?? "");
  const url = usual && isLoopback(usual) ? usual : new URL(usual?.pathname ?? "/", service.url);
  url.port = String(service.port);
  return asBase(url);
}

/** A missing secret or a server on the wrong port says nothing of the code, so it must not read as red. */
function refuseIfUnjudged({ scenarios }: Board): void {
  if (scenarios.some(isJudged)) return;
  const steps = scenarios.flatMap((scenario) => scenario.steps);
  throw new UserError(
    `No scenario could be judged: ${steps.flatMap(({ reasons }) => reasons)[0] ?? "they had nothing to compare"}`,
    "A service must listen on $PORT, and a lane gets a secret only if lanes.pass_env names it.",
  );
}

function asTest({ file, id, state, steps }: ScenarioResult): TestResult {
  const red = steps.find(isRed);
  if (!red) return { file, name: id, status: state === "passed" ? "passed" : "skipped" };
  return { file, name: id, status: "failed", message: `${labelOf(red)}: ${red.reasons[0]}` };
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "cookbook prove": typeof command;
  }
}
