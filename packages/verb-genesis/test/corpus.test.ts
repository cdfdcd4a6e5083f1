import { describe, expect, it } from "vitest";
import { NOTES, worldOf } from "./support.ts";

const HOME = ".bundlebox/cookbook/app";
const own = (name: string, steps: object[], more = {}) => ({
  [`${HOME}/scenarios/mine/${name}.json`]: { surface: "teams", steps, ...more },
});
const INVITES = [{ do: "POST /teams/7/invite?now=1", expect: { json: { sent: true } } }];

describe("seeds", () => {
  it("change and delete only what they have created, and run no command", async () => {
    const { seeds } = await worldOf(
      'Send `Authorization: Bearer T`. Every request without a token gets 401.\n\nPOST /reset with {"all": true}\nDELETE /cache\nPUT /users/:id with {"a": 1}\nDELETE /users/:id\nGET /users\n\n`npm run wipe`',
    );
    expect(Object.keys(seeds)).toEqual(["get-users", "get-users-anonymous"]);
  });

  it("create the parents of a nested thing, and clear them away", async () => {
    const { seeds } = await worldOf(
      'POST /lists with {"name": "a"}\nDELETE /lists/:id\nPOST /lists/:id/items with {"text": "b"}\nGET /lists/:id/items/:itemId\nPUT /lists/:id/items/:itemId',
    );
    expect(
      seeds["put-lists-id-items-itemid"].steps.map((step) => [step.do, step.body ?? step.expect?.json]),
    ).toEqual([
      ["POST /lists", { name: "a" }],
      ["POST /lists/{{lists_id}}/items", { text: "b" }],
      ["PUT /lists/{{lists_id}}/items/{{items_id}}", { text: "b 2" }],
      ["GET /lists/{{lists_id}}/items/{{items_id}}", { text: "b 2" }],
      ["DELETE /lists/{{lists_id}}", undefined],
    ]);
  });

  it("are left out where the document asks for a sign-in and does not say how", async () => {
    const { seeds, routes } = await worldOf("GET /me answers 401 to an anonymous request.");
    expect([Object.keys(seeds), routes["GET /me"].obstacle]).toEqual([
      ["get-me-anonymous"],
      expect.stringContaining("signs in"),
    ]);
  });

  it("follow the document's changes, but an edit or a deletion stands", async () => {
    const { repo, seeded } = await worldOf(NOTES);
    const fileOf = (id: string) => seeded.find((file) => file.endsWith(`-${id}.json`));
    expect(await repo.json("genesis", "app.md")).toMatchObject({ seeded: [], updated: [], outdated: [] });

    const edited = repo.read(fileOf("post-notes-empty-title")).replace('"medium"', '"high"');
    const surfaces = `// Ours\n${repo.read(`${HOME}/surfaces.json`)}`;
    repo.write({
      [fileOf("post-notes-empty-title")]: edited,
      [fileOf("get-notes-id-missing")]: null,
      [`${HOME}/surfaces.json`]: surfaces,
      "app.md": `${NOTES.replace("with 400", "with 422").replace("gets 403", "gets 404")}\n## Tags\nGET /tags\n`,
    });
    expect((await repo.json("genesis", "list")).worlds).toMatchObject([{ id: "app", state: "stale" }]);
    expect(await repo.json("genesis", "app.md")).toMatchObject({
      seeded: [`${HOME}/scenarios/02-tags/01-get-tags.json`],
      updated: [fileOf("delete-notes-id-other")],
      outdated: [fileOf("post-notes-empty-title")],
    });
    expect(repo.read(fileOf("post-notes-empty-title"))).toBe(edited);
    expect(repo.read(`${HOME}/surfaces.json`)).toMatch(/^\/\/ Ours\n[^]*"tags"/);
    expect((await repo.json("cookbook", "check")).problems).toEqual([]);
    expect((await repo.json("genesis", "list")).worlds).toMatchObject([{ state: "fresh" }]);
    expect((await repo.json("genesis", "seed")).seeded).toEqual([
      expect.stringContaining("get-notes-id-missing"),
    ]);
  });

  it("join a persona that exists, which gains the actors and keeps the rest", async () => {
    const { repo } = await worldOf(NOTES);
    repo.write({ ".bundlebox/cookbook/mine/persona.json": '{\n  // Slow\n  "rpm": 5\n}\n' });
    await repo.bb("genesis", "app.md", "--persona", "mine");
    expect(repo.read(".bundlebox/cookbook/mine/persona.json")).toMatch(
      /\/\/ Slow\n {2}"rpm": 5,[^]*"other-user"/,
    );
    expect(await repo.json("cookbook", "check", "--persona", "mine")).toMatchObject({
      scenarios: 6,
      problems: [],
    });
  });
});

describe("plan", () => {
  it("ranks gaps, and counts a status alone as shallow and an unknown route as phantom", async () => {
    const { repo } = await worldOf(NOTES);
    const gaps = async () =>
      (await repo.json("genesis", "plan")).gaps.map(({ id, state, score }) => [
        id.replace(/^r-.*/, "rule"),
        state,
        score,
      ]);
    expect(await gaps()).toEqual([
      ["POST /teams/{id}/invite", "missing", 6],
      ["rule", "missing", 5],
    ]);

    repo.write(
      own("a", [{ do: "POST /teams/{{run}}/invite", expect: { status: 200 } }, { do: "GET /teams" }]),
    );
    expect((await gaps())[0]).toEqual(["POST /teams/{id}/invite", "shallow", 6]);
    expect(await repo.json("genesis", "plan")).toMatchObject({
      coverage: 0.75,
      phantom: [{ route: "GET /teams" }],
    });

    repo.write(own("a", INVITES, { rule: "a note must never be lost", surface: "nowhere" }));
    expect(await gaps()).toHaveLength(2);
    repo.write(own("a", INVITES, { rule: "a note must never be lost" }));
    expect(await repo.json("genesis", "plan")).toMatchObject({ coverage: 1, gaps: [] });
  });

  it("scores by tier, by the surface's rules up to six, and by a rule that names the path", async () => {
    const rules = Array.from({ length: 7 }, (_, at) => `Rule number ${at} must hold.`).join(" ");
    const { repo } = await worldOf(`## A\nPOST /a\n\n${rules} The path /a must be quick.\n## B\nGET /b\n`);
    const { gaps } = await repo.json("genesis", "plan");
    expect(gaps.filter(({ kind }) => kind === "http").map(({ score }) => score)).toEqual([2 * 2 + 6 + 3, 2]);
  });

  it("leaves out what the persona excludes", async () => {
    const { repo } = await worldOf(NOTES);
    const persona = JSON.parse(repo.read(`${HOME}/persona.json`));
    repo.write({
      [`${HOME}/persona.json`]: { ...persona, excluded: { "POST /teams/:team/invite": "sends mail" } },
    });
    expect(await repo.json("genesis", "plan")).toMatchObject({ coverage: 1, capabilities: { excluded: 1 } });
  });
});

it("packs a brief for each surface with gaps, whose own example is a valid scenario", async () => {
  const { repo } = await worldOf(NOTES);
  const { packs } = await repo.json("genesis", "pack");
  expect(packs.map(({ surface }) => surface)).toEqual(["teams", "notes"]);
  const brief = repo.read(packs[0].file);
  expect(brief).toContain("`POST /teams/:id/invite` sends an invitation. (app.md:16)");
  repo.write({ [`${HOME}/scenarios/teams/a.json`]: /```json\n([^`]+)/.exec(brief)[1] });
  expect(await repo.json("cookbook", "check")).toMatchObject({ scenarios: 7, problems: [] });
});

it("checks gaps against a commit's world, and allows only additions", async () => {
  const { repo, seeded } = await worldOf(NOTES);
  const from = repo.commit();
  const problems = async () =>
    (await repo.json("genesis", "check", "--from", from, "--gap", "POST /teams/{id}/invite")).problems;
  expect(await problems()).toEqual(["POST /teams/{id}/invite: no valid scenario covers it"]);
  repo.write(own("a", INVITES));
  expect(await problems()).toEqual([]);

  const persona = JSON.parse(repo.read(`${HOME}/persona.json`));
  repo.write({
    ...own("a", [{ do: "GET /made-up", expect: { status: 200 } }]),
    [seeded[0]]: null,
    [`${HOME}/persona.json`]: { ...persona, excluded: ["teams"] },
    ".bundlebox/genesis/app/world.json": "{}",
  });
  expect(await problems()).toEqual([
    expect.stringContaining("app.md has no route GET /made-up"),
    expect.stringContaining("world.json was changed"),
    `${seeded[0]} was changed or removed`,
    expect.stringContaining('"excluded" was changed'),
    "POST /teams/{id}/invite: no valid scenario covers it",
  ]);
});

it("refuses a newer or a broken world, and leaves it as it is", async () => {
  const { repo, file } = await worldOf(NOTES);
  const text = repo.read(file);
  for (const [broken, message] of [
    [text.replace('"version": 1', '"version": 2'), "was written by a newer release"],
    [text.replace('"complex"', '"hard"'), "capabilities[0].tier must be one of"],
  ]) {
    repo.write({ [file]: broken });
    expect((await repo.json("genesis", "app.md")).error.message).toContain(message);
    expect(repo.read(file)).toBe(broken);
  }
});

describe("a stored world", () => {
  it("keeps fields whose names look like comments", async () => {
    const { repo, world } = await worldOf('`GET /notes` answers 200 with `{"_doc": "a", "$schema": "b"}`.');
    expect(Object.keys(world.capabilities[0].shape)).toEqual(["_doc", "$schema"]);
    expect((await repo.json("genesis", "show")).world.capabilities).toEqual(world.capabilities);
  });

  it("is refused, with the place, when an edited body is not strict JSON", async () => {
    const { repo, world, file } = await worldOf(NOTES);
    world.capabilities[0].body = '{"title": "Milk",}';
    repo.write({ [file]: world });
    const { error } = await repo.json("genesis", "seed");
    expect(error.message).toMatch(/world\.json:\d+: capabilities\[0\]\.body must hold JSON/);
  });
});
