import { type Command, type Host, isUserError, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { describeSimulation } from "./describe.ts";
import { generatorFor } from "./generator.ts";
import { breachesOf, budgetOver, type LevelResult, levelResult } from "./judge.ts";
import { measureFloor, senderOf } from "./measure.ts";
import { levelsFrom, MOST, readProfile } from "./profile.ts";
import { recordSimulation, type Simulation, syncFindings } from "./record.ts";
import { headersFrom, targetOf } from "./target.ts";

const input = {
  profile: { type: "string", positional: true, summary: "A profile in .bundlebox/simulate" },
  base: { type: "string", summary: "The server's address; by default, the service that runbook has up" },
  path: { type: "string", summary: "The path to request" },
  method: { type: "string", summary: "The method; by default, GET" },
  header: { type: "list", summary: 'A header, as "Name: value"' },
  body: { type: "string", summary: "The body to send" },
  levels: { type: "list", commas: true, summary: "The connections at each level; by default, 1,8,32" },
  seconds: {
    type: "number",
    min: 0.1,
    max: MOST.seconds,
    summary: "The length of each level; by default, 3",
  },
  rate: {
    type: "number",
    min: 0.1,
    max: MOST.rate,
    summary: "Send this many a second, and time each from when it was due",
  },
  maxRequests: {
    type: "integer",
    default: 5_000_000,
    min: 1,
    max: 100_000_000,
    summary: "End a level after this many",
  },
  timeout: { type: "number", default: 5, min: 0.01, max: 60, summary: "Seconds to wait for one answer" },
  allowRemote: { type: "boolean", default: false, summary: "Allow a server that is not on loopback" },
} as const;

const command: Command<typeof input, Simulation> = {
  effect: "exec",
  input,

  async run(flags, host) {
    const profile = flags.profile === undefined ? undefined : await readProfile(host, flags.profile);
    const request = {
      method: flags.method ?? profile?.request.method ?? "GET",
      path: flags.path ?? profile?.request.path ?? "",
      headers: { ...profile?.request.headers, ...headersFrom(flags.header) },
      body: flags.body ?? profile?.request.body,
    };
    const levels = levelsFrom(profile?.levels, flags);
    const target = targetOf(flags.base ?? (await runningBase(host)), request, flags.allowRemote);
    const generator = await generatorFor(host, target);
    const send = senderOf(host, generator, flags.timeout);

    const ranAt = new Date().toISOString();
    const floor = await measureFloor(host, send, { target, levels, mostRequests: flags.maxRequests });
    const results: LevelResult[] = [];
    for (const level of levels) results.push(levelResult(level, await send(level, flags.maxRequests)));
    const budgetMs = budgetOver(floor.p50Ms);
    const simulation: Simulation = {
      profile: flags.profile ?? null,
      method: target.method,
      url: maskSecrets(target.url.href),
      ranAt,
      engine: generator.engine,
      floorMs: floor.p50Ms,
      floorRequests: floor.requests,
      budgetMs,
      levels: results,
      findings: results.flatMap((level) => breachesOf(level, budgetMs)),
    };

    const changes = [flags.path, flags.method, flags.body, flags.levels, flags.seconds, flags.rate];
    const isAsWritten =
      changes.every((flag) => flag === undefined) && flags.maxRequests >= input.maxRequests.default;
    try {
      recordSimulation(host, simulation);
      if (flags.profile && isAsWritten) syncFindings(host, flags.profile, simulation);
    } catch (error) {
      // The load has been sent, so its figures are given even where there is no ledger.
      if (!isUserError(error)) throw error;
      host.notify({ type: "warning", text: `${error.message} This run is not recorded.` });
    }
    return simulation;
  },
  render: describeSimulation,
  next: ({ findings }) => (findings.length > 0 ? "runbook logs" : "simulate show"),
  exitCode: ({ findings }) => (findings.length > 0 ? 1 : 0),
};

async function runningBase(host: Host): Promise<string> {
  const status = (await host.callIfPresent("runbook status")) as
    | "unknown"
    | { services: { state: string; url: string | null }[] };
  const url =
    status !== "unknown" && status.services.findLast((each) => each.state === "up" && each.url)?.url;
  if (url) return url;
  throw new UserError(
    "No server was named, and runbook has no service with a health address up.",
    "Give --base http://localhost:PORT.",
  );
}

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "simulate run": typeof command;
  }
}
