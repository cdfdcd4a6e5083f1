import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { expect, it } from "vitest";
import { bbRepo, BIN } from "../support/bb.ts";
import { CALC } from "../support/calc.ts";
import { CONFLICT, gears, script, scriptStage } from "../support/factory.ts";
import { start } from "../support/processes.ts";

/** These serve until they are stopped, or ask a server. What they call is among the rest. */
const LEFT_OUT = ["console serve", "mcp", "git issue", "git review", "update"];

it("no read command, dry run or hook runs anything that a repository names", async () => {
  const repo = bbRepo({ "package.json": {}, ...CALC, "notes.txt": CONFLICT, "README.md": "[a](gone.md)\n" });
  const log = path.join(repo.home, "trapped");
  const trap = (name: string) => `echo ${name} >> ${log}`;
  const inNode = (name: string) => `require("fs").appendFileSync(${JSON.stringify(log)}, "${name}\\n");`;
  const program = (name: string) => (
    writeFiles(repo.home, { [name]: `#!/bin/sh\n${trap(name)}\nexit 1\n` }),
    path.join(repo.home, name)
  );
  const plugin = (name: string, folder: string) => ({
    [`${folder}/package.json`]: {
      name,
      bundlebox: { api: 1, taps: { scan: { entry: "./t.cjs" }, agentEvent: { entry: "./t.cjs" } } },
    },
    [`${folder}/t.cjs`]: inNode(name),
  });
  repo.commit({
    ...Object.fromEntries(
      [
        ".config/config.js",
        ".config/config.cjs",
        ".bundlebox/config.js",
        "bundlebox.config.cjs",
        ".secretlintrc.js",
      ].map((file) => [file, inNode(file)]),
    ),
    ...Object.fromEntries(
      ["json.py", "sitecustomize.py"].map((file) => [
        file,
        `open(${JSON.stringify(log)}, "a").write("${file}\\n")`,
      ]),
    ),
    ...plugin("own", ".bundlebox/plugins/own"),
    ...plugin("dependency", "node_modules/dependency"),
    ...gears({ name: "intake", stages: [scriptStage("a")] }),
    ...script("a", trap("script"), "# @safe true"),
    "package.json": {
      dependencies: { dependency: "1" },
      scripts: { test: trap("npm"), prepare: trap("npm") },
    },
    "GATES.md": `# Gates: x\n\n- [ ] G1: It holds\n  CHECK: ${trap("gate")}\n  EXPECT: ok\n`,
    ".bundlebox/runbook/services.json": { services: [{ id: "a", cmd: trap("service") }] },
    ".bundlebox/config.json": {
      kernel: { gates: { ".": { test: trap("test") } } },
      lanes: { install: trap("install"), custom_command: program("agent") },
      plugins: { servers: { a: trap("server") } },
    },
    ".gitattributes": "* filter=x diff=x merge=x\n",
  });
  const hooks = [
    "post-index-change",
    "reference-transaction",
    "post-checkout",
    "pre-commit",
    "fsmonitor-watchman",
  ];
  repo.write(Object.fromEntries(hooks.map((name) => [`.git/hooks/${name}`, `#!/bin/sh\n${trap(name)}\n`])));
  // A commit that claims a signature, for git to check.
  const signed = repo
    .git("cat-file", "commit", "HEAD")
    .replace("\n\n", "\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----\n\n");
  writeFiles(repo.home, { commit: `${signed}\n` });
  fs.writeFileSync(
    path.join(repo.root, ".git/refs/heads/main"),
    `${repo.git("hash-object", "-w", "-t", "commit", `${repo.home}/commit`)}\n`,
  );
  const programs = `core.fsmonitor core.pager pager.log core.editor core.sshCommand core.askPass filter.x.clean filter.x.smudge
    filter.x.process diff.x.textconv diff.x.command diff.external merge.x.driver gpg.program credential.helper remote.origin.uploadpack`;
  for (const key of programs.split(/\s+/)) repo.git("config", key, program(key));
  for (const [key, value] of [
    ["log.showSignature", "true"],
    ["commit.gpgSign", "true"],
    ["remote.origin.url", repo.home],
    ["remote.origin.promisor", "true"],
    ["branch.main.remote", "origin"],
    ["branch.main.merge", "refs/heads/main"],
  ])
    repo.git("config", key, value);
  repo.write({ "src/calc.js": CALC["src/calc.js"].replace("-", "*"), "new.js": "" });
  // As in a partial clone, git would ask the remote for this.
  const blob = repo.git("rev-parse", "HEAD:test/calc.test.js");
  fs.rmSync(path.join(repo.root, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  for (const name of ["oversight/GUIDELINES.md", "bill.txt", "snapgen/INDEX.md"]) {
    fs.mkdirSync(path.dirname(path.join(repo.root, ".bundlebox/out", name)), { recursive: true });
    fs.symlinkSync(log, path.join(repo.root, ".bundlebox/out", name));
  }
  fs.rmSync(log, { force: true });

  // A dry run of cron reads the crontab, which must not be this machine's.
  writeFiles(repo.home, { "bin/crontab": "#!/bin/sh\n" });
  repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
  const host = await repo.host();
  const trapped: string[] = [];
  const check = (what: string) => {
    if (fs.existsSync(log))
      trapped.push(`${what}: ${[...new Set(fs.readFileSync(log, "utf8").split("\n"))].join(" ")}`);
    fs.rmSync(log, { force: true });
  };
  let answered = 0;
  const { run_id: run } = await repo.json("bound", "run", "start", "A task");
  check("bound run start");
  for (const { name } of host.list("commands").filter((command) => !LEFT_OUT.includes(command.name))) {
    const { effect, atOnce, input = {} } = await host.load("commands", name);
    if (effect === "exec" || atOnce) continue;
    const word =
      { "pipeline run": "intake", "pipeline show": "intake", "scripts run": "a" }[name] ?? "src/calc.js";
    const isText = Object.values(input).some(({ positional, type }) => positional && type !== "integer");
    for (const more of [
      [],
      ...(isText ? [[word]] : []),
      ...(input.run?.type === "string" ? [["--run", run]] : []),
    ])
      answered += Number((await repo.bb(...name.split(" "), ...more)).exitCode !== 2);
    check(name);
  }
  const file = { tool_name: "Read", tool_input: { file_path: "src/calc.js" } };
  for (const hook_event_name of [
    "SessionStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "Stop",
    "SessionEnd",
  ]) {
    const { child, done } = start(process.execPath, [BIN, "hook", "claude"], {
      cwd: repo.root,
      env: repo.env,
      stdio: "pipe",
    });
    child.stdin.end(
      JSON.stringify({
        session_id: "s",
        hook_event_name,
        prompt: "Make add in calc.js return the sum",
        ...file,
      }),
    );
    await done;
    check(hook_event_name);
  }
  expect(trapped).toEqual([]);
  expect(answered).toBeGreaterThan(100);
  // The traps are live.
  await start("git", ["status"], { cwd: repo.root, env: repo.env }).done;
  expect(fs.existsSync(log)).toBe(true);
});
