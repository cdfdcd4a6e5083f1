import { fileURLToPath } from "node:url";
import { type Host, UserError } from "@bundlebox/core";
import { findProgram, runProcess } from "@bundlebox/lib-process";
import { clip } from "@bundlebox/lib-text";
import type { Operations } from "./protocol.ts";

declare module "@bundlebox/core" {
  interface ExpertSettings {
    timeout_s: number;
  }
}

const PROTOCOL = 1;
const MOST_OUTPUT_BYTES = 8 * 1024 * 1024;
const INSTALL =
  "Install Python 3.9 or later, or set BB_PYTHON to one. It needs no packages, and nothing else needs it.";

/** The lists that an answer must hold, so that a stranger's JSON is never stored. */
const LISTS: { [Op in keyof Operations]: (keyof Operations[Op]["result"])[] } = {
  habits: ["signals", "recommendations"],
  rules: ["rules"],
  confidence: ["detectors"],
  graph: ["nodes", "edges"],
  model: ["chances"],
  memory: ["claims"],
};

export async function askExpert<Op extends keyof Operations>(
  { env, config, signal }: Host,
  op: Op,
  input: Operations[Op]["input"],
): Promise<Operations[Op]["result"]> {
  // Never from config: a `read` command must not run what a repository names.
  const names = env.BB_PYTHON ? [env.BB_PYTHON] : ["python3", "python"];
  const python = names.map((name) => findProgram(name, env)).find(Boolean);
  if (!python)
    throw new UserError(`Learning needs Python, and ${names.join(" or ")} was not found.`, INSTALL);

  const folder = fileURLToPath(new URL("../python", import.meta.url));
  const printed: string[] = [];
  const { ended, exitCode, tail } = await runProcess({
    // Isolated, and started in its own folder, so that no module or version file of the repository's is read.
    argv: [python, "-I", "-S", "-B", "bundlebox_expert/start.py"],
    cwd: folder,
    env,
    signal,
    input: JSON.stringify({ protocol: PROTOCOL, op, input }),
    timeoutSeconds: config.expert.timeout_s,
    maxOutputBytes: MOST_OUTPUT_BYTES,
    onLine: (line, stream) => void (stream === "stdout" && printed.push(line)),
  });
  signal.throwIfAborted();

  const fail = (what: string, fix = `Check that ${python} is a working Python. ${INSTALL}`): UserError =>
    new UserError(`The Python expert, asked for "${op}", ${what}`, fix);
  if (ended === "timeout")
    throw fail(
      `gave no answer in ${config.expert.timeout_s} s.`,
      "If it was only slow, raise expert.timeout_s.",
    );
  if (ended === "flood") throw fail("printed without end.");
  const answer = parse(printed.join("\n"));
  const lastWords = clip(tail.trim().split("\n").at(-1) ?? "", 200) || "nothing";
  if (!answer) throw fail(`${exitCode === 0 ? "printed no JSON" : "broke down"}. It said: ${lastWords}`);
  if (answer.protocol !== PROTOCOL)
    throw fail(`does not speak protocol ${PROTOCOL}.`, "Install bundlebox again.");
  if (typeof answer.error === "string") throw fail(`refused: ${clip(answer.error, 300)}`);
  if (!LISTS[op].every((key) => Array.isArray(answer.result?.[key as string])))
    throw fail("gave an answer of the wrong shape.");
  return answer.result as unknown as Operations[Op]["result"];
}

function parse(
  text: string,
): { protocol?: unknown; error?: unknown; result?: Record<string, unknown> } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
