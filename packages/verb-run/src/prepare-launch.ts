import path from "node:path";
import type { Host, LaneJob, Launch, Launcher, LaunchRequest } from "@bundlebox/core";
import { readTextAt } from "@bundlebox/lib-git";
import { quote } from "shell-quote";
import { writePrivate } from "./run-files.ts";

export interface PreparedLaunch extends Launch {
  launcher: Launcher;
  request: LaunchRequest;
  prompt: string;
  /** The command as one would type it. */
  command: string;
  commandFile: string;
  logFile: string;
}

/** Writes the exact prompt and command of a lane's next attempt. The dry run and the real one both come through here. */
export async function prepareLaunch(host: Host, job: Omit<LaneJob, "tag">): Promise<PreparedLaunch> {
  const { lane, earlier, model, budget } = job;
  const launcher = await host.load("adapters", job.agent, "launch");
  const stem = path.join(
    host.stateFolder("runs", job.runId),
    earlier?.attempts ? `${lane.id}.${earlier.attempts + 1}` : lane.id,
  );
  const resume = earlier?.sessionId;
  // A resumed conversation already holds the brief.
  const prompt = [...(resume ? [] : [lane.prompt, earlier?.recap]), earlier?.followUp]
    .filter(Boolean)
    .join("\n");
  const request = {
    config: host.config,
    env: host.env,
    cwd: lane.worktree,
    promptFile: `${stem}.prompt.md`,
    model,
    budget,
    resume,
  };

  const launch = await host.hooks.waterfall("launch", launcher.launch(request), { agent: job.agent });
  const [program = ""] = launch.argv;
  // A script of the user's that is not committed is in their checkout alone.
  const isOutsideLane =
    program.includes("/") &&
    !path.isAbsolute(program) &&
    (await readTextAt(host, lane.base, path.posix.normalize(program))) === undefined;
  if (isOutsideLane) launch.argv[0] = path.resolve(job.root, program);
  const assignments = Object.entries(launch.env).map(([name, value]) => `${name}=${quote([value])}`);
  const command = [
    ...assignments,
    ...launch.argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quote([word]))),
  ].join(" ");
  writePrivate(request.promptFile, prompt);
  writePrivate(
    `${stem}.cmd`,
    `cd ${quote([lane.worktree])} && ${command} < ${quote([request.promptFile])}\n`,
  );
  return {
    ...launch,
    launcher,
    request,
    prompt,
    command,
    commandFile: `${stem}.cmd`,
    logFile: `${stem}.log`,
  };
}
