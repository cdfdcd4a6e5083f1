import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { testRepo, writeFiles } from "@bundlebox/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { bbRepo, BIN, ROOT } from "../support/bb.ts";
import { start } from "../support/processes.ts";

const HELLO = {
  "package.json": {
    name: "hello",
    version: "1.0.0",
    type: "module",
    bundlebox: { api: 1, commands: { hello: { summary: "Greet", entry: "./hello.js" } } },
  },
  "hello.js": 'export default { effect: "read", run: () => ({}), render: () => "Hello." };',
};

/** npm gets no network. */
function offline(files = { "a.txt": "" }) {
  const repo = bbRepo(files);
  repo.env.npm_config_offline = "true";
  return repo;
}

it.for(["detector", "verb", "adapter", "channel", "distribution"])(
  "scaffolds a %s whose own test passes",
  async (kind) => {
    const repo = offline();
    const cwd = path.join(repo.home, "my-own");
    await repo.bb("plugins", "new", kind, cwd);
    expect(fs.existsSync(cwd)).toBe(false);
    await repo.bb("plugins", "new", kind, cwd, "--apply");
    const line = kind === "distribution" ? "npm install && npm test" : "npm test";
    const { exitCode, stdout, stderr } = await start("sh", ["-c", line], {
      cwd,
      env: { ...repo.env, BB: BIN },
    }).done;
    expect([exitCode, /pass 1\b/.test(stdout)], stdout + stderr).toEqual([0, true]);
    expect((await repo.bb("plugins", "new", kind, cwd, "--apply")).stderr).toContain("not an empty folder");
  },
);

describe("adding", () => {
  it.for(["folder", "git URL"])("from a %s, then listing and removing", async (kind) => {
    const repo = offline();
    const { root } = testRepo(HELLO);
    const source = kind === "folder" ? path.relative(repo.root, root) : `git+${pathToFileURL(root)}`;
    await repo.bb("plugins", "add", source);
    expect((await repo.bb("hello")).exitCode).toBe(2);
    expect(await repo.json("plugins", "add", source, "--apply")).toMatchObject({ name: "hello" });
    expect((await repo.bb("hello")).stdout).toBe("Hello.\n");
    expect((await repo.json("plugins")).plugins).toMatchObject([
      { name: "hello", source: "user", provides: { commands: ["hello"] } },
    ]);
    await repo.bb("plugins", "remove", "hello", "--apply");
    expect([(await repo.json("plugins")).plugins, fs.existsSync(`${root}/hello.js`)]).toEqual([[], true]);
  });

  it("changes nothing, and runs no script, for an update that is no plugin", async () => {
    const repo = offline();
    await repo.bb("plugins", "add", testRepo(HELLO).root, "--apply");
    const scripts = { postinstall: `touch ${repo.home}/ran` };
    const { root } = testRepo({ "package.json": { name: "hello", version: "2.0.0", scripts } });
    expect((await repo.bb("plugins", "add", root, "--apply")).stderr).toContain("hello is not a plugin");
    expect([(await repo.bb("hello")).stdout, fs.existsSync(`${repo.home}/ran`)]).toEqual(["Hello.\n", false]);
    expect((await repo.bb("plugins", "remove", "@bundlebox/verb-scan")).stderr).toContain("comes with bb");
  });

  it("by name from the user's registry, which is also searched by keyword", async () => {
    const repo = bbRepo({ ".npmrc": "registry=http://127.0.0.1:1/\n" });
    const { root } = testRepo(HELLO);
    await start("npm", ["pack"], { cwd: root, env: repo.env }).done;
    const asked = [];
    const registry = http.createServer(({ url, headers }, response) => {
      asked.push(decodeURIComponent(url));
      if (url.endsWith(".tgz")) return response.end(fs.readFileSync(`${root}/hello-1.0.0.tgz`));
      const version = { ...HELLO["package.json"], dist: { tarball: `http://${headers.host}/hello.tgz` } };
      const objects = [["bundlebox-plugin"], []].map((keywords, at) => ({
        package: { name: at ? "other" : "hello", version: "1.0.0", keywords, maintainers: [] },
      }));
      return response.end(
        JSON.stringify({
          objects,
          name: "hello",
          "dist-tags": { latest: "1.0.0" },
          versions: { "1.0.0": version },
        }),
      );
    });
    await once(registry.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void registry.close().closeAllConnections());
    writeFiles(repo.home, { ".npmrc": `registry=http://127.0.0.1:${registry.address().port}/\n` });

    expect((await repo.json("plugins", "search", "greet")).plugins).toMatchObject([{ name: "hello" }]);
    expect(asked[0]).toMatch(/^\/-\/v1\/search\?text=keywords:bundlebox-plugin.greet/);
    await repo.bb("plugins", "add", "hello", "--apply");
    expect((await repo.bb("hello")).stdout).toBe("Hello.\n");
  });
});

it("shows each hook's taps in their declared order", async () => {
  const { hooks } = await offline().json("plugins", "hooks");
  expect(hooks.find(({ name }) => name === "runModel").plugins).toEqual([
    "@bundlebox/adapter-builtin",
    "@bundlebox/adapter-headless",
  ]);
});

it("makes commands of an MCP server's tools, with consent and without the user's keys", async () => {
  const servers = {
    shop: `'${process.execPath}' '${ROOT}/e2e/support/mcp-server.js'`,
    dead: "echo No such module >&2",
  };
  const repo = offline({ ".bundlebox/config.json": { plugins: { servers } } });
  repo.env.OPENAI_API_KEY = "dummy";
  expect((await repo.bb("plugins", "add", "mcp:shop", "--apply")).stderr).toContain("no consent");
  await repo.bb("trust", "--apply");
  await repo.bb("plugins", "add", "mcp:shop", "--apply");
  expect((await repo.bb("--help")).stdout).toContain("Place an order");
  expect((await repo.bb("shop")).stderr).toContain("Use one of: place-order.");

  const order = (...flags: string[]) => repo.bb("shop", "place-order", "--item-name", "tea", ...flags);
  const { stdout } = await order(
    "--count",
    "2",
    "--json-arg",
    "--tags",
    "a,b",
    "--address",
    '{"city":"Oslo"}',
  );
  expect(JSON.parse(stdout)).toEqual({
    item_name: "tea",
    count: 2,
    json: true,
    tags: ["a,b"],
    address: { city: "Oslo" },
  });
  expect([(await order("--count", "0")).exitCode, (await order("--count", "x")).exitCode]).toEqual([1, 2]);
  expect((await repo.bb("plugins", "add", "mcp:dead", "--apply")).stderr).toMatch(
    /dead failed.*No such module/s,
  );
  await repo.bb("plugins", "remove", "mcp-shop", "--apply");
  expect((await order()).stderr).toContain("no command");
});

it("copies a skill in from its pinned commit, with its licence and no link", async () => {
  const source = testRepo({
    LICENSE: "Its licence",
    "skills/tidy/SKILL.md": "The pinned text",
    "skills/tidy/run.sh": "#!/bin/sh\n",
  });
  fs.symlinkSync("/etc/passwd", path.join(source.root, "skills/tidy/link"));
  const commit = source.commit();
  source.commit({ "skills/tidy/SKILL.md": "A later text" });
  const repo = offline();
  const folder = path.join(repo.home, ".bundlebox/plugins/mine");
  const copy = async (from: object, entry = "./skills/tidy/SKILL.md") => {
    const tidy = { summary: "Tidy", entry, from: { git: source.root, commit, path: "skills/tidy", ...from } };
    writeFiles(folder, { "package.json": { name: "mine", bundlebox: { api: 1, skills: { tidy } } } });
    return (await repo.bb("plugins", "skills", folder, "--apply")).stderr;
  };
  await copy({});
  expect((await repo.bb("chat", ",skill tidy")).stdout).toContain("The pinned text");
  expect(await copy({ commit: "main" })).toContain("not pinned");
  expect(await copy({ path: "skills" })).toContain("no skills/SKILL.md");
  expect(await copy({}, "../other/SKILL.md")).toContain("no folder of its own");
  expect(fs.readdirSync(`${folder}/skills/tidy`).toSorted()).toEqual([
    "LICENSE",
    "SKILL.md",
    "SOURCE.json",
    "run.sh",
  ]);
});
