import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { writeFiles } from "../../testkit/src/index.ts";
import { repoWithPlugins } from "./support.ts";

const field = (type: string, fallback: unknown, extra = {}) => ({
  type,
  summary: "A setting",
  default: fallback,
  ...extra,
});
const SECTION = {
  max_parallel: field("integer", 4, { min: 1 }),
  model: field("string", ""),
  mode: field("string", "fast", { choices: ["fast", "slow"] }),
  names: field("list", []),
  limits: field("map", { a: 1 }, { values: field("integer", 0) }),
};
const project = () => repoWithPlugins({ settings: [{ config: { lanes: SECTION } }] });

describe("config", () => {
  it("layers the environment over the project, the project over the user, and the user over defaults", async () => {
    const repo = project();
    writeFiles(repo.home, {
      ".bundlebox/config.json": { lanes: { max_parallel: 1, model: "user", mode: "slow", limits: { b: 2 } } },
    });
    repo.write({ ".bundlebox/config.json": { lanes: { max_parallel: 2, model: "project" } } });
    Object.assign(repo.env, { BB_LANES_MAX_PARALLEL: "3", BB_LANES_NAMES: "x, y" });
    expect((await repo.host()).config.lanes).toEqual({
      max_parallel: 3,
      model: "project",
      mode: "slow",
      names: ["x", "y"],
      limits: { a: 1, b: 2 },
    });
  });

  it.for([
    [
      "comments and a trailing comma",
      ".bundlebox/config.json",
      '// why\n{ "lanes": { "model": "m", /* so */ }, }',
    ],
    ["a BOM and CRLF", ".bundlebox/config.json", '\uFEFF{\r\n"lanes": { "model": "m" }\r\n}\r\n'],
    ["UTF-16", ".bundlebox/config.json", Buffer.from('\uFEFF{ "lanes": { "model": "m" } }', "utf16le")],
    ["YAML", ".bundlebox/config.yaml", "# why\nlanes:\n  model: m\n"],
    ["a package.json key", "package.json", '{ "bundlebox": { "lanes": { "model": "m" } } }'],
  ] as const)("reads %s", async ([, file, content]) => {
    const repo = project();
    repo.write({ [file]: content });
    expect((await repo.host()).config.lanes.model).toBe("m");
  });

  it.for([
    ['{ "lanes": { "max_paralel": 2 } }', /config\.json: lanes\.max_paralel is not known/, /"max_parallel"/],
    ['{ "lanes": { "maxParallel": 2 } }', /lanes\.maxParallel is not known/, /"max_parallel"/],
    ['{ "Lanes": {} }', /Lanes is not known/, /"lanes"/],
    ['{ "lanes.model": "m" }', /lanes\.model is not a section/, /"lanes": \{ "model"/],
    [
      '{ "lanes": { "max_parallel": "two" } }',
      /lanes\.max_parallel must be a whole number, not "two"/,
      /whole number/,
    ],
    ['{ "lanes": { "max_parallel": 0 } }', /must be at least 1/, /at least 1/],
    ['{ "lanes": { "mode": "fsat" } }', /must be one of fast, slow/, /"fast"/],
    ['{ "lanes": { "limits": { "a": "x" } } }', /lanes\.limits\.a must be a whole number/, /whole number/],
    ['{\n"lanes": {\n"model": }\n}', /config\.json:3: not valid JSON/, /Correct the file/],
    ["[]", /must hold an object/, /For example/],
    [`{ "x": "${"a".repeat(2 ** 20)}" }`, /at most 1 MiB/, /Correct the file/],
  ] as const)("names the file, the key and the fix for mistake %#", async ([text, message, fix]) => {
    const repo = project();
    repo.write({ ".bundlebox/config.json": text });
    await expect(repo.host()).rejects.toMatchObject({
      message: expect.stringMatching(message),
      fix: expect.stringMatching(fix),
    });
  });

  it("names the variable when the environment holds a bad value", async () => {
    const repo = project();
    repo.env.BB_LANES_MAX_PARALLEL = "many";
    await expect(repo.host()).rejects.toThrow("BB_LANES_MAX_PARALLEL must be a whole number");
  });

  it("never passes over a file whose name has capitals", async () => {
    const repo = project();
    repo.write({ ".bundlebox/Config.JSON": { lanes: { model: "mine" } } });
    const outcome = await repo.host().then(
      ({ config }) => config.lanes.model,
      ({ fix }) => fix,
    );
    const ignoresCase = fs.existsSync(path.join(repo.root, ".bundlebox/config.json"));
    expect(outcome).toBe(ignoresCase ? "mine" : "Rename it to config.json.");
  });

  it("keeps the sections of absent plugins", async () => {
    const repo = project();
    repo.write({ ".bundlebox/config.json": { telegram: { token: "x" } } });
    expect((await repo.host()).config).toMatchObject({ telegram: { token: "x" } });
  });

  it("does not read a plugin's own manifest as config", async () => {
    const repo = project();
    repo.write({ "package.json": { bundlebox: { api: 1, lanes: 7 } } });
    expect((await repo.host()).configFile).toBeUndefined();
  });

  it("follows no $import", async () => {
    const repo = project();
    repo.write({
      ".bundlebox/config.json": { $import: "more.json" },
      ".bundlebox/more.json": { lanes: { model: "imported" } },
    });
    expect((await repo.host()).config.lanes.model).toBe("");
  });

  it("finds the project from a subfolder, and the main checkout from a linked worktree", async () => {
    const repo = project();
    const linked = path.join(repo.home, "linked");
    repo.git("worktree", "add", "--detach", linked);
    fs.mkdirSync(path.join(linked, "deep"));
    expect(await repo.host({ cwd: path.join(linked, "deep") })).toMatchObject({
      root: linked,
      mainRoot: repo.root,
    });
  });
});
