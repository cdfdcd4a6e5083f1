import { expect, it } from "vitest";
import { taskScheduler } from "../src/task-scheduler.ts";

it("describes a task and its batch file, with a path's percent signs kept as text", () => {
  const job = {
    argv: [String.raw`C:\Program Files\node.exe`, "pipeline", "--cwd", String.raw`C:\100% & more`],
    env: { BB_UNATTENDED: "1", PATH: String.raw`C:\git;%PATH%` },
    log: String.raw`C:\bb.log`,
    minutes: 45,
  };
  expect(
    taskScheduler({ root: "/repo", env: { BB_HOME: "/bb" } })
      .describe(job)
      .split("\r\n"),
  ).toEqual([
    expect.stringMatching(
      /^@rem schtasks \/Create \/F \/TN (bundlebox-\w+) \/SC MINUTE \/MO 45 \/TR ".+\1\.cmd"$/,
    ),
    "@chcp 65001 >nul",
    '@set "BB_UNATTENDED=1"',
    String.raw`@set "PATH=C:\git;%PATH%"`,
    String.raw`@"C:\Program Files\node.exe" pipeline --cwd "C:\100%% & more" >"C:\bb.log" 2>&1`,
  ]);
});
