import { describe, expect, it } from "vitest";
import { genesis, NOTES, refusalsOf, worldOf } from "./support.ts";

it("cites the line of each surface, actor, rule, capability and constant", async () => {
  const world = await worldOf(
    [
      "---", // 1
      "status: must be reviewed soon",
      "---",
      "# Shop",
      "## 1. Overview", // 5
      "As a store owner, I want to sell. As a result, I need it.",
      "## 2. Cart",
      "### Requirements",
      "The cart is simple, e.g. one list. It **must** survive",
      "a restart. Guests should see prices. It must. A price", // 10
      "cannot be negative. `MAX_ITEMS = 1,000`.",
      "",
      "| Method | Path | Does |",
      "|---|---|---|",
      "| GET | `/cart` | Shows it |", // 15
      "| PUT | /cart/items/<int:item_id> | A coupon is rejected here |",
      "",
      "```sh",
      "npm install",
      "npm run export -- --all", // 20
      "```",
      "```js",
      "// GET /internal must not be read",
      "```",
      "## Pricing", // 25
      "![flow](flow.png) Taxes are TBD.",
    ].join("\n"),
  );
  expect(world.surfaces).toEqual([
    { id: "general", title: "general", line: 6 },
    { id: "cart", title: "Cart", line: 7 },
  ]);
  expect(world.actors).toEqual([{ id: "store-owner", title: "store owner", line: 6 }]);
  expect(world.rules.slice(1).map(({ kind, line, text }) => [kind, line, text])).toEqual([
    ["must", 9, "It must survive a restart."],
    ["should", 10, "Guests should see prices."],
    ["must_not", 10, "A price cannot be negative."],
    ["refuses", 16, "`PUT /cart/items/<int:item_id>` | A coupon is rejected here"],
  ]);
  expect(world.capabilities.map(({ id, tier, line }) => [id, tier, line])).toEqual([
    ["GET /cart", "simple", 15],
    ["PUT /cart/items/{item_id}", "complex", 16],
    ["npm run export -- --all", "complex", 20],
  ]);
  expect(world.constants).toEqual([{ name: "MAX_ITEMS", value: "1,000", line: 11 }]);
  expect(world.unknown.map(({ line, why }) => [line, why])).toEqual([
    [26, "a picture"],
    [26, "the document leaves it open"],
  ]);
});

it("reads Chinese as it reads English", async () => {
  const world = await worldOf(
    [
      "# 笔记服务",
      "作为一名编辑，我希望保存笔记。请求头为 `Authorization: Bearer <令牌>`。",
      "## 一、笔记管理",
      "所有接口未登录时返回401。笔记不得丢失。响应很快。",
      "### 创建笔记", // 5
      "- 请求方式：POST",
      "- 接口地址：/api/notes",
      "",
      "请求示例：",
      "```json", // 10
      '{ "title": "牛奶" }',
      "```",
      '成功时返回201：`{"id": 1, "title": "牛奶"}`',
      "",
      "title 为空时返回400，title 超过200个字时返回422。", // 15
      "### 删除笔记",
      "调用DELETE /api/notes/:id，返回204。笔记不存在时返回404。其他用户删除时返回403。",
    ].join("\n"),
  );
  expect(world.surfaces.map(({ id }) => id)).toEqual(["笔记管理", "创建笔记", "删除笔记"]);
  expect(world.actors).toMatchObject([{ title: "编辑", line: 2 }]);
  expect(world.rules.filter(({ kind }) => kind !== "refuses")).toMatchObject([
    { kind: "must_not", text: "笔记不得丢失。", line: 4 },
  ]);
  expect(world.routes["POST /api/notes"]).toMatchObject({
    line: 7,
    status: [201],
    body: '{"title":"牛奶"}',
    shape: { id: ["number"] },
  });
  expect(refusalsOf(world)).toEqual({
    "POST /api/notes": ["anonymous 401", "empty title 400", "too-long title 200 422"],
    "DELETE /api/notes/{id}": ["anonymous 401", "missing 404", "other 403"],
  });
  expect(world).toMatchObject({ unknown: [], problems: [] });
  expect(Object.keys(world.seeds)).toHaveLength(8);
});

describe("a route", () => {
  it.for([
    ["GET /a/:id.", ["GET /a/{id}"]],
    ["`GET` `/a/[slug]?x=1`", ["GET /a/{slug}"]],
    ["GET/POST /a", ["GET /a", "POST /a"]],
    ["GET /a/1 and GET /a/{name}/", ["GET /a/{id}"]],
    ["PUT https://api.example.com/v1/a", ["PUT /v1/a"]],
    ["<div>**[ POST ]** &nbsp; /a/</div>", ["POST /a/"]],
    ["```\ncurl -X PATCH localhost:3000/a/$ID \\\n  -d '{\"b\": 1}'\n```", ["PATCH /a/{ID}"]],
    ["GET /a. Do not FORGET /b, or get /c.", ["GET /a"]],
  ])("is found in %s", async ([text, ids]) => {
    expect(Object.keys((await worldOf(text)).routes)).toEqual(ids);
  });

  it("takes its request and its answer from an HTTP exchange, and not from an error's example", async () => {
    const { routes } = await worldOf(
      '```http\nPOST /a HTTP/1.1\n\n{"b": 1}\n\nHTTP/1.1 400 Bad Request\n\n{"error": "x"}\n\nHTTP/1.1 201 Created\n\n{"id": "x", "at": null}\n```',
    );
    expect(routes["POST /a"]).toMatchObject({ status: [201], body: '{"b":1}' });
    expect(routes["POST /a"].shape).toEqual({ id: ["str"] });
  });

  it("takes no count for a status", async () => {
    const { routes, rules } = await worldOf("`GET /a` gives up to 200 rows in 400 ms, for 1,404 users.");
    expect([routes["GET /a"].status, rules]).toEqual([[], []]);
  });
});

describe("a refusal", () => {
  const ROUTES =
    'POST /a with {"name": "x", "note": "y"}\nGET /a/:id\nDELETE /a/:id\nGET /open\nGET /health\n\n## Rules\n\n';
  it.for([
    [
      "Every route except GET /open needs a token, or answers 401.",
      { "POST /a": ["anonymous 401"], "GET /a/{id}": ["anonymous 401"], "DELETE /a/{id}": ["anonymous 401"] },
    ],
    ["Only the owner may delete one; others get 403.", { "DELETE /a/{id}": ["other 403"] }],
    ["A missing or empty name gets 400 or 422.", { "POST /a": ["empty name 400", "without name 400"] }],
    [
      "A blank note gets 400, and a name that is taken gets 409.",
      { "POST /a": ["empty note 400", "duplicate name 409"] },
    ],
    ["GET /a/:id answers 404 if there is no such thing.", { "GET /a/{id}": ["missing 404"] }],
  ])("is placed: %s", async ([rule, expected]) => {
    const all = refusalsOf(await worldOf(ROUTES + rule));
    const either = (list) => list.map((each) => each.replace(" 400 422", " 400"));
    const placed = Object.entries(all).flatMap(([id, list]) => (list.length > 0 ? [[id, either(list)]] : []));
    expect(Object.fromEntries(placed)).toEqual(expected);
  });

  it("is listed as unread, not guessed at, when its occasion cannot be made", async () => {
    const world = await worldOf(
      `${ROUTES}A name in bad taste gets 400.\nA name over 5 characters or a note over 9 characters gets 400.`,
    );
    expect(Object.values(refusalsOf(world)).flat()).toEqual([]);
    expect(world.unknown.map(({ line }) => line)).toEqual([9, 10]);
  });
});

describe("a document", () => {
  it("gives the same world however it was saved", async () => {
    const { world } = await worldOf(NOTES);
    for (const saved of [
      `\uFEFF${NOTES.replaceAll("\n", "\r\n")}`,
      NOTES.replaceAll("\n", "\r"),
      Buffer.from(`\uFEFF${NOTES}`, "utf16le"),
    ])
      expect((await worldOf(saved)).world).toEqual(world);
    const typeset = await worldOf(
      NOTES.replaceAll(/"(\w+)"/g, "“$1”").replaceAll("answers ", "answers\u00A0"),
    );
    expect(typeset.routes["POST /notes"]).toMatchObject({ body: '{"title":"Milk"}', status: [201] });
  });

  it("may be a prompt or standard input, and one never silently replaces another", async () => {
    const repo = genesis();
    const first = await repo.json(
      "genesis",
      "--prompt",
      'GET /time returns {"now": 1}. It must never be cached.',
    );
    expect(first.world).toMatchObject({
      id: "prompt",
      surfaces: [{ id: "time" }],
      rules: [{ kind: "must_not" }],
    });
    repo.stdin = NOTES;
    expect((await repo.json("genesis", "-")).error.fix).toContain("--name prompt");
    expect((await repo.json("genesis", "-", "--name", "notes")).world.capabilities).toHaveLength(4);
    expect((await repo.json("genesis", "plan")).error.message).toBe(
      "There are several worlds: notes, prompt.",
    );
  });

  it.for([
    ["empty", "", "names no route, command or rule"],
    ["a Word file", Buffer.from("PK\x03\x04\0\0"), "is not text"],
    [
      "in GBK",
      Buffer.from("474554202f6120b1cabcc7b2bbb5c3b6aacaa7a1a3b1d8d0ebb5c7c2bc", "hex"),
      "is not UTF-8",
    ],
    ["too large", "GET /a\n".repeat(80_000), "is over 512 KiB"],
  ])("that is %s is refused, and nothing is written", async ([, content, message]) => {
    const { repo, exitCode, error } = await worldOf(content);
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining(message)]);
    expect(repo.git("status", "--porcelain")).toBe("?? app.md");
  });

  it("leaves no credential in the world or the seeds, and none of its text is read as a template", async () => {
    const key = `ghp_${"aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"}`;
    const world = await worldOf(
      `POST /a with {"password": "hunter2-hunter2", "bio": "{{secret.x}}", "key": "${key}"} answers 201. It must use ${key}.`,
    );
    expect(JSON.stringify([world.world, world.seeds])).not.toMatch(/hunter2|ghp_/);
    expect(world.seeds["post-a"].steps[0].body).toMatchObject({
      password: "Made-up-1-{{run}}",
      bio: "\\{{secret.x}}",
    });
  });
});

it("seeds a route with the query that the document gives, and none that it only refuses", async () => {
  const { seeds, routes } = await worldOf(
    [
      "`GET /users?key=wrong` is refused with 418.",
      "`GET /users?key=foo&page={n}&sort=` returns 200.",
      "`GET /notes` lists them. `GET /notes?tag=a` narrows the list.",
      "`GET /repos` must be refused with 400.",
    ].join("\n\n"),
  );
  expect(Object.values(seeds).map(({ steps }) => steps[0].do)).toEqual(["GET /users?key=foo", "GET /notes"]);
  expect(routes["GET /repos"].obstacle).toContain("only that it is refused");
});
