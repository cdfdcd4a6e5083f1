import os from "node:os";
import { describe, expect, it } from "vitest";
import { runProcess, shellArgv, startTimeOf } from "../src/index.ts";

const env = { PATH: process.env.PATH };

async function run(script: string, options = {}) {
  const lines: string[] = [];
  const request = {
    argv: shellArgv(script, env),
    cwd: os.tmpdir(),
    env,
    timeoutSeconds: 60,
    onLine: (line) => lines.push(line),
  };
  return { ...(await runProcess({ ...request, ...options })), lines };
}

const DAEMON = `node -e 'const c = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "ignore" }); c.unref(); console.log(String(c.pid))'`;

describe("runProcess", () => {
  it("feeds input, passes only the given environment, and reports the exit code", async () => {
    const result = await run('cat; echo "[$HOME]" >&2; exit 3', { input: "in\r\n" });
    expect(result).toMatchObject({ ended: "exited", exitCode: 3, lines: ["in", "[]"] });
  });

  it("counts a failure inside a pipe", async () => {
    expect((await run("false | cat")).exitCode).toBe(1);
  });

  it("says when a program cannot start", async () => {
    expect(await run("", { argv: ["no-such-program"] })).toMatchObject({
      ended: "cannot-start",
      tail: expect.stringContaining("ENOENT"),
    });
  });

  it.for([
    ["a background child", "sleep 300 & echo $!; wait"],
    ["a child that ignores SIGTERM", "trap '' TERM; sleep 300 & echo $!; wait"],
    ["a daemon in a session of its own", `${DAEMON}; sleep 300`],
    ["a child with an empty environment", "env -i sleep 300 & echo $!; wait"],
  ])("ends %s when interrupted", async ([, script]) => {
    const interruption = new AbortController();
    let pid = 0;
    const onLine = (line: string) => {
      pid ||= Number(line);
      interruption.abort();
    };
    expect((await run(script, { signal: interruption.signal, onLine })).ended).toBe("interrupted");
    expect(pid).toBeGreaterThan(0);
    expect(startTimeOf(pid)).toBeUndefined();
  });

  it("ends what a finished process left running", async () => {
    const { ended, lines } = await run(DAEMON);
    expect(ended).toBe("exited");
    expect(Number(lines[0])).toBeGreaterThan(0);
    expect(startTimeOf(Number(lines[0]))).toBeUndefined();
  });

  it("stops at the timeout", async () => {
    expect((await run("sleep 300 & wait", { timeoutSeconds: 0.2 })).ended).toBe("timeout");
  });

  it("stops a flood, and keeps only its end", async () => {
    const { ended, tail } = await run("yes", { maxOutputBytes: 1_000_000, onLine: undefined });
    expect(ended).toBe("flood");
    expect(tail.length).toBeLessThanOrEqual(16_000);
  });
});
