import path from "node:path";
import type { Host, Launcher } from "@bundlebox/core";
import { findProgram } from "@bundlebox/lib-process";

export interface AgentStatus {
  name: string;
  launcher: Launcher;
  /** Its program, when that is installed. */
  program: string | undefined;
}

export interface AgentChoice {
  name: string;
  /** Why it cannot start. */
  missing?: { message: string; fix: string };
}

async function agentStatus(host: Host, name: string): Promise<AgentStatus> {
  const launcher = await host.load("adapters", name, "launch");
  const executable = launcher.executable(host.config);
  // A relative path is the repository's own, and a lane has the same files.
  const wanted = executable && /[/\\]/.test(executable) ? path.resolve(host.root, executable) : executable;
  return { name, launcher, program: wanted && findProgram(wanted, host.env) };
}

export async function listAgents(host: Host): Promise<AgentStatus[]> {
  const launchable = host.list("adapters").filter(({ launch }) => launch);
  const settled = await Promise.allSettled(launchable.map(({ name }) => agentStatus(host, name)));
  const agents = settled.flatMap((result) => {
    if (result.status === "fulfilled") return result.value.launcher.byNameOnly ? [] : result.value;
    host.notify({ type: "warning", text: (result.reason as Error).message });
    return [];
  });
  const placeOf = ({ launcher }: AgentStatus): number => launcher.preference ?? Number.MAX_SAFE_INTEGER;
  return agents.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Settles `auto`: an agent that the user set up, else the first one installed. */
export async function chooseAgent(host: Host, wanted: string): Promise<AgentChoice> {
  const agents = wanted === "auto" ? await listAgents(host) : [await agentStatus(host, wanted)];
  const isSetUp = ({ launcher }: AgentStatus): boolean => launcher.executable(host.config) !== undefined;
  const asked = agents.find((agent) => agent.launcher.explicit && isSetUp(agent));
  const chosen = asked ?? agents.find(({ program }) => program) ?? agents.find(isSetUp) ?? agents[0];
  if (chosen?.program) return { name: chosen.name };

  if (chosen && (asked || wanted !== "auto")) {
    const executable = chosen.launcher.executable(host.config);
    const message = executable
      ? `The agent ${chosen.name} needs "${executable}", which was not found.`
      : `The agent ${chosen.name} is not set up.`;
    return { name: chosen.name, missing: { message, fix: chosen.launcher.installHint } };
  }
  const [first, ...others] = agents;
  const alternatives = `\nThese work too, and --agent NAME says how to set one up: ${others.map(({ name }) => name).join(", ")}.`;
  const fix = first
    ? first.launcher.installHint + (others.length > 0 ? alternatives : "")
    : "Add an adapter plugin.";
  return { name: chosen?.name ?? "none", missing: { message: "No coding agent was found on PATH.", fix } };
}
