import { describe, expect, it } from "vitest";
import { command, repoWithPlugins } from "../../core/test/support.ts";

const ECHO = `export default {
  effect: "read",
  input: {
    text: { type: "string", positional: true, summary: "Some words" },
    maxUnits: { type: "integer", min: 1, default: 3, summary: "A limit" },
    only: { type: "list", commas: true, summary: "Names" },
    check: { type: "list", summary: "Commands" },
    kind: { type: "string", choices: ["fix", "build"], summary: "A kind" },
    loud: { type: "boolean", summary: "A switch" },
  },
  run: (input) => input,
  render: ({ text }, view) => view.bold(text ?? ""),
  next: () => "lanes take",
  exitCode: ({ loud }) => (loud ? 1 : 0),
};`;
const TAKE = `export default {
  effect: "write", plan: () => ({}), renderPlan: () => "would take", apply: () => ({}), render: () => "taken" };`;

const project = () =>
  repoWithPlugins({
    verbs: [
      {
        commands: {
          ...command("echo", { group: "Find" }),
          ...command("crash"),
          "lanes take": { summary: "Takes", group: "Review", entry: "./take.js" },
          ...command("unloadable"),
        },
      },
      {
        "echo.js": ECHO,
        "take.js": TAKE,
        "crash.js": 'export default { effect: "read", run() { throw new Error("boom"); } };',
      },
    ],
  });

describe("the command line", () => {
  it("turns flags into the command's input", async () => {
    const argv = [
      "--json",
      "echo",
      "1e3",
      "two",
      "--max-units=7",
      "--only",
      "a,b",
      "--only",
      "c",
      "--check",
      "x, y",
      "--check",
      "007",
      "--kind",
      "FIX",
      "--write",
    ];
    const { stdout } = await project().bb(...argv);
    expect(JSON.parse(stdout)).toEqual({
      text: "1e3 two",
      maxUnits: 7,
      only: ["a", "b", "c"],
      check: ["x, y", "007"],
      kind: "fix",
    });
  });

  it.for([
    [["--", "--json is broken"], "--json is broken"],
    [["- fix the first thing\n- then the second"], "- fix the first thing\n- then the second"],
    [["--verbose is ignored by the parser"], "--verbose is ignored by the parser"],
  ] as const)("keeps text as text in %j", async ([argv, text]) => {
    expect(JSON.parse((await project().bb("--json", "echo", ...argv)).stdout).text).toBe(text);
  });

  it.for([
    [["ecoh"], 'Did you mean "echo"?'],
    [["lanes", "tkae"], 'Did you mean "lanes take"?'],
    [["echo", "--max-unit", "2"], 'Did you mean "--max-units"?'],
    [["echo", "--kind", "fxi"], 'Did you mean "fix"?'],
    [["echo", "--max-units", "two"], '--max-units must be a whole number, not "two"'],
    [["echo", "--check"], "--check needs a value"],
    [["echo", "--apply"], "no flag --apply"],
    [["lanes", "take", "extra"], '"extra" was not expected'],
    [["echo", "--cwd", "nowhere"], "is not a folder"],
  ] as const)("exits 2 with the cause for %j", async ([argv, message]) => {
    expect(await project().bb(...argv)).toEqual({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("shows a stack trace only with --debug, and an error as JSON with --json", async () => {
    const repo = project();
    expect((await repo.bb("crash")).stderr).toBe(
      "error: boom\nRun again with --debug for the stack trace.\n",
    );
    expect((await repo.bb("crash", "--debug")).stderr).toContain("crash.js");
    expect(JSON.parse((await repo.bb("crash", "--json")).stdout).error.message).toBe("boom");
  });

  it("shows the plan without --apply, and with it shows the plan on stderr before acting", async () => {
    const repo = project();
    expect((await repo.bb("lanes", "take")).stdout).toBe("would take\n");
    expect(await repo.bb("lanes", "take", "--apply", "--quiet")).toMatchObject({
      stdout: "taken\n",
      stderr: "would take\n\n",
    });
  });

  it("ends with the next command and takes its exit code from the result", async () => {
    expect(await project().bb("echo", "hi", "--loud")).toMatchObject({
      exitCode: 1,
      stdout: "hi\n\nNext: bb lanes take\n",
    });
  });

  it("passes no terminal escape through", async () => {
    expect((await project().bb("echo", "a\u001B[2J\u001B]0;title\u0007b\rc\u009B")).stdout).toMatch(/^abc\n/);
  });

  it.for([
    ["nothing", "undefined", "() => 'done'", "done\n"],
    ["an escape in a key", '({ "a\\u001B[2Jb": 1 })', "(data) => Object.keys(data)[0]", "ab\n"],
  ])("renders a result that holds %s", async ([, result, render, stdout]) => {
    const entry = `export default { effect: "read", run: () => ${result}, render: ${render} };`;
    const repo = repoWithPlugins({ verbs: [{ commands: command("odd") }, { "odd.js": entry }] });
    expect(await repo.bb("odd")).toMatchObject({ exitCode: 0, stdout });
  });

  it("groups help from manifests alone, even with a broken config", async () => {
    const repo = project();
    repo.write({ ".bundlebox/config.json": "{" });
    const { exitCode, stdout } = await repo.bb("--help");
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/Review\n {2}lanes take +Takes\n\nFind\n {2}echo +Does echo\n[^]*unloadable/);
  });

  it("lists a verb's commands in its own help", async () => {
    const repo = project();
    expect((await repo.bb("lanes", "--help")).stdout).toMatch(/bb lanes take +Takes/);
  });

  it("makes a command's help from its definition", async () => {
    const { stdout } = await project().bb("echo", "-h");
    expect(stdout).toContain("bb echo [text] [options]");
    expect(stdout).toMatch(/--max-units +A limit +\[number\] \[default: 3\]/);
  });

  it.for([
    [["e"], "echo\n"],
    [["lanes", ""], "take\n"],
    [["lanes", "take", "--a"], "--apply\n"],
    [["echo", "--kind", ""], "fix\nbuild\n"],
    [["nonsense", "--"], ""],
  ] as const)("completes %j", async ([words, candidates]) => {
    expect((await project().bb("__complete", ...words)).stdout).toBe(candidates);
  });
});
