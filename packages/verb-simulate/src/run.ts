import { type Command, type Host, isUserError, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { describeSimulation } from "./describe.ts";
import { generatorFor } from "./generator.ts";
import { breachesOf, budgetOver, type LevelResult, levelResult } from "./judge.ts";
import { type Level, levelsFrom, MOST, readProfile } from "./profile.ts";
import { recordSimulation, type Simulation, syncFindings } from "./record.ts";
import { headersFrom, targetOf } from "./target.ts";

const MOST_BODY_BYTES = 64 * 2 ** 20;
const FLOOR = { seconds: 3, requests: 50 };
const CAUSES: Record<string, string> = {
  refused: "nothing listens there",
  connect: "no connection can be made",
  reset: "it closes the connection without a whole answer",
  timeout: "no whole answer comes within --timeout",
  protocol: "its answer is not HTTP",
  oversize: `its body is over ${MOST_BODY_BYTES / 2 ** 20} MiB`,
  tls: "TLS fails",
};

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
    const url = maskSecrets(target.url.href);
    const generator = await generatorFor(host, target);

    const send = async (level: Level, mostRequests: number) => {
      const { concurrency: connections, seconds, rate } = level;
      host.notify({
        type: "progress",
        key: "simulate",
        text: `${count(connections, "connection")} for ${seconds} s`,
      });
      const limits = {
        mostRequests,
        timeoutMs: Math.round(flags.timeout * 1000),
        mostBodyBytes: MOST_BODY_BYTES,
      };
      const load = await generator.send({ connections, seconds, rate, ...limits });
      host.signal.throwIfAborted();
      return { ...levelResult(level, load), outcomes: Object.keys(load.outcomes) };
    };

    const ranAt = new Date().toISOString();
    // No faster than the gentlest level, so that a rate limit is not spent on measuring.
    const rate = Math.min(...levels.map((level) => level.rate ?? Infinity));
    const alone = {
      concurrency: 1,
      seconds: Math.min(FLOOR.seconds, levels[0]?.seconds ?? Infinity),
      rate: Number.isFinite(rate) ? rate : undefined,
    };
    const floor = await send(alone, Math.min(FLOOR.requests, flags.maxRequests));
    if (floor.p50Ms === null || !floor.outcomes.some(Number))
      throw new UserError(
        `${target.method} ${url} gets no answer: ${floor.outcomes.map((kind) => CAUSES[kind]).join("; ")}.`,
        "No load was sent. Check the address, and that the server is up.",
      );
    if (floor.outcomes.every((status) => /^30[^4]/.test(status)))
      host.notify({ type: "warning", text: `${url} redirects. Only the redirect is measured.` });

    const results: LevelResult[] = [];
    for (const level of levels) {
      const { outcomes: _outcomes, ...result } = await send(level, flags.maxRequests);
      results.push(result);
    }
    const budgetMs = budgetOver(floor.p50Ms);
    const simulation: Simulation = {
      profile: flags.profile ?? null,
      method: target.method,
      url,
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
