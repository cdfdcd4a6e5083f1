import { count } from "@bundlebox/lib-text";
import { type BoardView, type Observation, vacant } from "./view.ts";

export const runbook: BoardView = {
  question: "Is it up?",
  async read(ask) {
    const { services } = await ask("runbook status");
    if (services.length === 0) return vacant("no service is declared", "runbook init");
    const up = services.filter(({ state }) => state === "up").length;
    const observations = services
      .filter(({ state }) => state === "dead" || state === "unhealthy")
      .map(({ id, state, cause, output }): Observation => ({
        category: "PLATFORM",
        severity: "high",
        subject: id,
        title: `${id} is ${state}: ${cause}`,
        evidence: output || `${cause}`,
        path: ".bundlebox/runbook/services.json",
      }));
    const command =
      observations.length > 0 ? "failsafe" : up < services.length ? "runbook up --wait" : undefined;
    return {
      summary: `${up} of ${count(services.length, "service")} up`,
      observations,
      isPartial: up < services.length,
      command,
    };
  },
};

export const clockwork: BoardView = {
  question: "Does it hold under load?",
  isRecordedElsewhere: true,
  async refresh(ask, { base }) {
    for (const profile of (await ask("simulate show")).profiles) await ask("simulate run", { profile, base });
  },
  async read(ask) {
    const { profiles, simulations } = await ask("simulate show");
    const unrun = profiles.some((id) => simulations.every(({ profile }) => profile !== id));
    if (simulations.length === 0)
      return vacant(
        "no load has been simulated",
        unrun ? "mainboard run --only clockwork" : "simulate run --path /",
      );
    const observations = simulations.flatMap(({ profile, method, url, ranAt, findings }) =>
      findings.map(({ severity, title }): Observation => ({
        category: "PERFORMANCE",
        severity,
        subject: `${method} ${url}`,
        title: `${method} ${url}: ${title}`,
        evidence: `Measured at ${ranAt}: ${title}`,
        path: profile ? `.bundlebox/simulate/${profile}.json` : "",
      })),
    );
    const held = simulations.filter(({ findings }) => findings.length === 0).length;
    const command =
      observations.length > 0 ? "simulate show" : unrun ? "mainboard run --only clockwork" : undefined;
    return {
      summary: `${held} of ${count(simulations.length, "request")} within budget`,
      observations,
      isPartial: unrun,
      command,
    };
  },
};
