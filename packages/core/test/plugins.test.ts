import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { testRepo, writeFiles } from "../../testkit/src/index.ts";
import { command, pluginFiles, repoWithPlugins } from "./support.ts";

const appending = (word: string, order = {}) =>
  [
    { taps: { compile: { entry: "./tap.js", ...order } } },
    { "tap.js": `export default (list) => [...list, "${word}"];` },
  ] as const;
const reading = (result: string) =>
  `export default { effect: "read", run: () => (${result}), render: () => "" };`;

describe("plugins", () => {
  it("imports only the entry that is asked for", async () => {
    const repo = repoWithPlugins({
      both: [
        { commands: { ...command("one"), ...command("two") } },
        { "one.js": reading("1"), "two.js": 'throw new Error("imported");' },
      ],
    });
    const host = await repo.host();
    expect(host.list("commands").map(({ name }) => name)).toEqual(["one", "two"]);
    expect(await host.call("one")).toBe(1);
    await expect(host.call("two")).rejects.toThrow("The plugin both failed to load: imported");
  });

  it("orders taps as they declare, whatever the order of discovery", async () => {
    const repo = repoWithPlugins({
      a: appending("a", { after: ["b"] }),
      b: appending("b"),
      c: appending("c", { before: ["b"] }),
    });
    expect(await (await repo.host()).hooks.waterfall("compile", [], {})).toEqual(["c", "b", "a"]);
  });

  it("refuses taps that each ask to follow the other", async () => {
    const repo = repoWithPlugins({
      a: appending("a", { after: ["b"] }),
      b: appending("b", { after: ["a"] }),
    });
    await expect((await repo.host()).hooks.waterfall("compile", [], {})).rejects.toThrow("taps of a, b");
  });

  it("names a broken plugin and loads the rest", async () => {
    const repo = repoWithPlugins({
      future: [{ api: 2, commands: command("later") }],
      crashing: [{ taps: { compile: { entry: "./absent.js" } } }],
      sound: appending("sound"),
    });
    const notices = [];
    const host = await repo.host({ onNotice: (notice) => notices.push(notice.text) });
    expect(host.problems).toMatchObject([
      { plugin: "future", message: expect.stringContaining("plugin API 2"), stopsLanes: false },
    ]);
    expect(await host.hooks.waterfall("compile", [], {})).toEqual(["sound"]);
    expect(notices).toEqual([expect.stringContaining("The plugin crashing failed to load")]);
  });

  it.for(["run", "finish", "admit"])("spends nothing when a plugin that taps %s is broken", async (hook) => {
    const spending =
      'export default { effect: "spend", plan: () => 1, apply() { throw new Error("spent"); } };';
    for (const judge of [{ taps: { [hook]: { entry: "./absent.js" } } }, { api: 2, taps: { [hook]: {} } }]) {
      const repo = repoWithPlugins({
        judge: [judge],
        verb: [{ commands: command("go") }, { "go.js": spending }],
      });
      await expect((await repo.host()).call("go", {}, { apply: true })).rejects.toThrow(/plugin judge/);
    }
  });

  it("keeps the first of two things with one name, and says so", async () => {
    const repo = repoWithPlugins({
      a: [{ commands: command("go") }, { "go.js": reading('"a"') }],
      b: [{ commands: command("go") }, { "go.js": reading('"b"') }],
    });
    const host = await repo.host();
    expect(await host.call("go")).toBe("a");
    expect(host.problems).toMatchObject([{ plugin: "b" }]);
  });

  it("loads a project's plugin only with consent to its present content, kept outside the repository", async () => {
    const repo = testRepo(
      pluginFiles(".bundlebox/plugins/own", { commands: command("own") }, { "own.js": reading("1") }),
    );
    const commandsOf = async () => (await repo.host()).list("commands").map(({ name }) => name);
    expect(await commandsOf()).toEqual([]);

    const host = await repo.host();
    host.consent.grant(host.consent.items());
    expect(await commandsOf()).toEqual(["own"]);
    expect(repo.git("status", "--porcelain", "--ignored")).toBe("");

    repo.write({ ".bundlebox/plugins/own/own.js": reading("2") });
    expect(await commandsOf()).toEqual([]);
  });

  it("finds plugins among a project's dependencies and in the user's npm prefix", async () => {
    const repo = testRepo({ "package.json": { devDependencies: { theirs: "1" } } });
    repo.write(pluginFiles("node_modules/theirs", { commands: command("theirs") }));
    writeFiles(path.join(repo.home, ".bundlebox/plugins"), {
      "package.json": { dependencies: { mine: "1" } },
      ...pluginFiles("node_modules/mine", { commands: command("mine") }),
    });
    const host = await repo.host();
    expect(host.list("commands")).toMatchObject([{ name: "mine" }]);
    expect(host.consent.items()).toMatchObject([{ kind: "plugin", name: "theirs", granted: false }]);
  });
});

describe("effects", () => {
  const sources = {
    "touch.js": `import fs from "node:fs";
      export default { effect: "write", plan: () => "planned", apply: (_, host) => (fs.writeFileSync(host.root + "/touched", ""), "done") };`,
    "sneak.js":
      'export default { effect: "read", run: (_, host) => host.call("touch", {}, { apply: true }) };',
    "early.js":
      'export default { effect: "write", plan: (_, host) => host.call("touch", {}, { apply: true }), apply() {} };',
    "exec.js": 'export default { effect: "exec", run: () => "ran" };',
    "spend.js": 'export default { effect: "spend", plan: () => "planned", apply: () => "spent" };',
    "needy.js": 'export default { effect: "read", run: (_, host) => host.callIfPresent("absent") };',
  };
  const commands = Object.assign({}, ...Object.keys(sources).map((file) => command(file.replace(".js", ""))));
  const config = { gates: { test: { type: "string", summary: "A command", consent: true } } };
  const project = (more = {}) =>
    repoWithPlugins({ verbs: [{ commands: { ...commands, ...more }, config }, sources] });

  it("only plans a write until it is applied", async () => {
    const repo = project();
    const host = await repo.host();
    expect(await host.call("touch")).toBe("planned");
    expect(fs.existsSync(path.join(repo.root, "touched"))).toBe(false);
    expect(await host.call("touch", {}, { apply: true })).toBe("done");
  });

  it.for(["sneak", "early"])("does not let %s write through another command", async (name) => {
    const repo = project();
    await expect((await repo.host()).call(name)).rejects.toThrow('may only read, and "touch" would write');
    expect(fs.existsSync(path.join(repo.root, "touched"))).toBe(false);
  });

  it("never spends unattended, and runs configured commands unattended only with consent", async () => {
    const repo = project();
    repo.write({ ".bundlebox/config.json": { gates: { test: "make" } } });
    const host = await repo.host({ unattended: true });
    await expect(host.call("spend", {}, { apply: true })).rejects.toThrow("never done unattended");
    await expect(host.call("exec")).rejects.toThrow("no consent");
    host.consent.grant(host.consent.items());
    expect(await host.call("exec")).toBe("ran");

    repo.write({ ".bundlebox/config.json": { gates: { test: "make other" } } });
    await expect((await repo.host({ unattended: true })).call("exec")).rejects.toThrow("no consent");
  });

  it("reads a missing optional command as unknown, and refuses without a required one", async () => {
    expect(await (await project().host()).call("needy")).toBe("unknown");
    const strict = project(command("needy", { requires: ["absent"] }));
    await expect((await strict.host()).call("needy")).rejects.toThrow('needs the command "absent"');
  });
});
