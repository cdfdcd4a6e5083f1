import { maskSecrets } from "@bundlebox/lib-secrets";
import { quote } from "shell-quote";

export interface RunRequest {
  plan: string;
  resume: boolean;
  continue: string | undefined;
  feedback: string | undefined;
  check: string[];
  agent: string | undefined;
  model: string | undefined;
  executor: string | undefined;
  maxParallel: number | undefined;
}

/** The command line that carries out exactly this request. */
export function applyArguments(request: RunRequest, runId: string): string {
  const which =
    request.continue === undefined
      ? ["--plan", runId]
      : ["--continue", request.continue, "--feedback", request.feedback ?? ""];
  const given = Object.entries({
    "--agent": request.agent,
    "--model": request.model,
    "--executor": request.executor,
    "--max-parallel": request.maxParallel,
  });
  return quote(
    [
      "run",
      ...which,
      ...(request.resume ? ["--resume"] : []),
      ...request.check.flatMap((command) => ["--check", command]),
      ...given.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)])),
      "--apply",
    ].map((word) => maskSecrets(word)),
  );
}
