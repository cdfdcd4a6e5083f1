// The ten stages from a document to a change that can ship, in order. Each only reads.
import type { Host } from "@bundlebox/core";
import type { Ask } from "@bundlebox/lib-consult";
import { lastScanTime, openTriage, recordedFindings } from "@bundlebox/lib-findings";
import { commandLine } from "@bundlebox/lib-process";
import { isJudged } from "@bundlebox/lib-scenarios";
import { count, listSome } from "@bundlebox/lib-text";

const DAY_MS = 86_400_000;

/** With a command, the stage does not hold, and that closes it. */
export type Standing = { detail: string; command?: string };

const holds = (detail: string): Standing => ({ detail });
const gap = (detail: string, command: string): Standing => ({ detail, command });

export const STAGES: Record<string, (ask: Ask, host: Host) => Promise<Standing>> = {
  async genesis(ask) {
    const { worlds } = await ask("genesis list");
    const stale = worlds.find(({ state }) => state === "stale");
    if (stale)
      return gap(`${stale.source} has changed since it was read`, commandLine(["genesis", stale.source]));
    return worlds.length > 0
      ? holds(`read ${listSome(worlds.map(({ source }) => source))}`)
      : gap("no document has been read", "genesis PRD.md");
  },

  async situation(_ask, host) {
    needs(host, "scan");
    const time = lastScanTime(host);
    if (!time) return gap("the code has never been scanned", "scan");
    return Date.now() - Date.parse(time) < DAY_MS
      ? holds(`scanned at ${time}`)
      : gap("the last scan is over a day old", "scan");
  },

  async orient(ask) {
    const { tables } = await ask("snapgen stale");
    return tables.length > 0
      ? gap(`${count(tables.length, "table")} missing or stale`, "snapgen build")
      : holds("the tables are fresh");
  },

  async corpus(ask) {
    if ((await ask("cookbook board")).boards.length === 0)
      return gap("there are no scenarios", "cookbook init");
    const { scenarios, problems } = await ask("cookbook check");
    if (problems.length > 0)
      return gap(`the scenarios have ${count(problems.length, "problem")}`, "cookbook check");
    return scenarios > 0
      ? holds(count(scenarios, "valid scenario"))
      : gap("no persona has a scenario", "genesis plan");
  },

  async scenarios(ask) {
    const { boards } = await ask("cookbook board");
    if (boards.length === 0) return gap("there are no scenarios to run", "cookbook init");
    for (const { persona, board, stale } of boards) {
      const command = commandLine(["cookbook", "run", "--persona", persona]);
      if (!board) return gap(`${persona} has never been run`, command);
      if (stale.length > 0)
        return gap(`${persona} has ${count(stale.length, "scenario")} newer than its board`, command);
      if (!board.scenarios.some(isJudged)) return gap(`the last run of ${persona} judged nothing`, command);
    }
    return holds("every board is newer than its scenarios");
  },

  async simulation(ask) {
    const { profiles, simulations } = await ask("simulate show");
    if (simulations[0]) return holds(`simulated at ${simulations[0].ranAt}`);
    return gap(
      "no load has been simulated",
      profiles[0] ? commandLine(["simulate", "run", profiles[0]]) : "simulate run --path /",
    );
  },

  async pinpoint(_ask, host) {
    needs(host, "compile");
    if (!lastScanTime(host)) return gap("nothing has looked for findings yet", "compile");
    const [compiled] = host.ledger.read({
      stream: `units:${host.root}`,
      types: ["units.compiled"],
      newestFirst: true,
      limit: 1,
    });
    const triage = openTriage(host);
    const waiting = recordedFindings(host).filter(
      (finding) => triage(finding).decision === "promote" && finding.firstSeen > (compiled?.time ?? ""),
    );
    return waiting.length > 0
      ? gap(`${count(waiting.length, "finding")} came after the last briefs`, "compile")
      : holds("no finding waits for a brief");
  },

  async agent(ask) {
    const { wired, unwired } = await ask("wire status");
    const ready = wired.filter(({ state }) => state === "wired").map(({ agent }) => agent);
    if (ready.length > 0) return holds(`${listSome(ready)} wired`);
    return wired.length + unwired.length > 0
      ? gap("no agent is wired and up to date", "wire")
      : gap("no agent was found", "doctor");
  },

  async monitor(ask) {
    const { total } = await ask("session list", { since: "6h", limit: 1 });
    return total.rows > 0
      ? holds(`${count(total.rows, "session")} counted in six hours`)
      : gap("no usage was counted here in six hours", 'work "<task>"');
  },

  async ship(ask) {
    const { gates } = await ask("gates");
    return gates.length > 0
      ? holds(count(gates.length, "gate"))
      : gap("there is no gate; name one in kernel.gates", "gates");
  },
};

/** For a stage that reads the ledger, where a verb that is absent has left the same nothing as one never run. */
function needs(host: Host, command: string): void {
  if (host.list("commands").every(({ name }) => name !== command))
    throw new Error(`"${command}" is not installed.`);
  host.ledger.require("readable");
}
