import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { snapgenRepo, TOKEN } from "./support.ts";

const SHOP = {
  "package.json": {
    scripts: { test: "node --test | cat", deploy: `deploy --token ${TOKEN}` },
    dependencies: { express: "^5" },
  },
  Makefile: "CC := cc\n.PHONY: docs\ndocs: ## Build the manual\n\ttrue\n",
  "README.md": "[![badge](x)](y)\n\n# The shop\n",
  "docs/guide.rst": "=====\r\nGuide\r\n=====\r\n",
  "src/index.js": 'export * from "./cart.js";\n',
  "src/cart.js": "export class Cart {\n  total() {\n    function local() {}\n  }\n}\n",
  "test/checkout.test.js": 'import { Cart } from "../src/index.js";\nfunction helper() {}\n',
};
const names = ({ tables }, state?) =>
  tables.flatMap((table) => (!state || table.state === state ? table.name : []));

describe("the tables on disk", () => {
  it("are private, and leave git's status clean", async () => {
    const repo = snapgenRepo(SHOP);
    await repo.json("build");
    const out = path.join(repo.root, ".bundlebox/out");
    expect(fs.statSync(out).mode & 0o777).toBe(0o700);
    expect(repo.git("status", "--porcelain")).toBe("");
    expect(fs.readFileSync(path.join(out, "snapgen/INDEX.md"), "utf8")).toContain("| routes.md |");
    expect(fs.readFileSync(path.join(out, "snapgen/commands.md"), "utf8")).not.toContain(TOKEN);
  });

  it("go stale with what they are made from, and only then", async () => {
    const repo = snapgenRepo(SHOP);
    expect(names(await repo.json("list"), "missing")).toHaveLength(8);
    await repo.json("build");
    expect(names(await repo.json("stale"))).toEqual([]);

    repo.write({ "docs/guide.rst": "Manual\n======\n" });
    expect(names(await repo.json("stale"))).toEqual(["layout", "docs", "tests"]);
    expect(await repo.rows("docs")).toContainEqual(expect.stringContaining("Manual"));
    expect(names(await repo.json("build", "--only", "docs,deps"), "built")).toEqual(["docs"]);
    expect(names(await repo.json("build", "--only", "deps", "--force"), "built")).toEqual(["deps"]);

    fs.appendFileSync(path.join(repo.root, ".bundlebox/out/snapgen/deps.md"), "| edited |\n");
    expect(names(await repo.json("stale"))).toEqual(["layout", "tests", "deps"]);
  });

  it("are not written through a link", async () => {
    const repo = snapgenRepo(SHOP);
    await repo.json("build");
    const [table, victim] = [
      path.join(repo.root, ".bundlebox/out/snapgen/docs.md"),
      path.join(repo.root, "README.md"),
    ];
    fs.rmSync(table);
    fs.symlinkSync(victim, table);
    expect(names(await repo.json("build"), "built")).toEqual(["docs"]);
    expect(fs.readFileSync(victim, "utf8")).toBe(SHOP["README.md"]);
  });

  it("are built before the first commit", async () => {
    expect(names(await snapgenRepo().json("build"), "built")).toHaveLength(8);
  });
});

it("describes a project", async () => {
  const repo = snapgenRepo(SHOP);
  repo.commit({ "src/cart.js": `${SHOP["src/cart.js"]}\n` });
  expect(await repo.rows("layout")).toContainEqual(
    expect.stringMatching(/^src\/ \| 2 \| \d+ \| JavaScript$/),
  );
  expect(await repo.rows("symbols")).toEqual([
    "Cart | class | src/cart.js:1",
    "Cart.total | method | src/cart.js:2",
  ]);
  expect((await repo.rows("docs")).map((row) => row.replace(/\| \d+ /, ""))).toEqual([
    "README.md | The shop",
    "docs/guide.rst | Guide",
  ]);
  expect((await repo.rows("commands")).slice(-4)).toEqual([
    ". | npm test | the test gate",
    ". | make docs | Build the manual",
    ". | npm run test | node --test \\| cat",
    ". | npm run deploy | deploy --token [masked]",
  ]);
  expect((await repo.rows("hot"))[0]).toMatch(/^src\/cart.js \| 2 \| 1 \|/);
  expect(await repo.rows("tests")).toEqual(["test/checkout.test.js | src/cart.js"]);
});

it("finds routes, but not requests, comments or tests", async () => {
  const repo = snapgenRepo({
    "a.js":
      'app.get("/cart", show);\n// app.get("/old", show);\naxios.post("/pay", body);\nmap.get("/key");\nrouter.delete(\n  `/cart/:id`,\n  drop);\n',
    "a.test.js": 'app.get("/fake", show);\n',
    "b.py":
      '"""\n@app.route("/example")\n"""\n@app.route("/login", methods=["GET", "POST"])\ndef login(): pass\nurls = [path("books/", view), os.path("x", y)]\n',
    "c.go": 'package c\nfunc f() {\n\tr.GET("/ping", ping)\n\tmux.HandleFunc("PUT /item", put)\n}\n',
    "d.rs":
      'fn app() { Router::new().route("/users", post(add)); }\nmod tests { fn t() { r.route("/t", get(x)); } }\n',
    "E.java":
      'class E {\n  @RequestMapping(value = "/list", method = RequestMethod.GET) void a() {}\n  @PostMapping void b() {}\n}\n',
    "f.rb": 'get "/hello" do\nend\n',
    "g.php": "<?php\nRoute::put('orders', $handler);\n",
    "h.cs": 'app.MapGet("/health", () => 1);\nclass C { [HttpPost("pay")] void Pay() {} }\n',
    "i.ts": 'class Cats {\n\n  @Get(":id")\n  find() {}\n}\n',
    "j.rs": '#[get("/echo")]\nasync fn echo() {}\n',
    "k.py": '@router.patch("/items/{id}")\ndef edit(): pass\n',
  });
  expect(await repo.rows("routes")).toEqual([
    "GET | /list | E.java:2",
    "POST | / | E.java:3",
    "GET | /cart | a.js:1",
    "DELETE | /cart/:id | a.js:5",
    "GET,POST | /login | b.py:4",
    "* | books/ | b.py:6",
    "GET | /ping | c.go:3",
    "PUT | /item | c.go:4",
    "POST | /users | d.rs:1",
    "GET | /hello | f.rb:1",
    "PUT | orders | g.php:2",
    "GET | /health | h.cs:1",
    "POST | pay | h.cs:2",
    "GET | :id | i.ts:3",
    "GET | /echo | j.rs:1",
    "PATCH | /items/{id} | k.py:1",
  ]);
});

it("lists declared dependencies, and says when a manifest cannot be read", async () => {
  const repo = snapgenRepo({
    "Cargo.toml": '[dependencies]\nserde = { version = "1" }\n',
    Gemfile: "gem 'rack', '~> 3'\n",
    "build.gradle": "dependencies {\n  implementation 'org.a:b:1.0'\n}\n",
    "composer.json": { require: { "slim/slim": "^4" } },
    "go.mod": "module m\r\nrequire (\r\n\ta.com/b v1.2.0\r\n\ta.com/c v1.0.0 // indirect\r\n)\r\n",
    "pyproject.toml": "[project]\ndependencies = [\"flask[async]>=3; python_version > '3'\"]\n",
    "requirements.txt": "# pinned\n-r base.txt\nclick==8.1\ngit+https://example.com/x.git\n",
    "sub/Cargo.toml": "[dependencies",
    "sub/package.json": '{ "dependencies": { "a": "1" ',
  });
  expect(await repo.rows("deps")).toEqual([
    "Cargo.toml | serde | 1 | dependencies",
    "Gemfile | rack | ~> 3 | ",
    "build.gradle | org.a:b | 1.0 | implementation",
    "composer.json | slim/slim | ^4 | require",
    "go.mod | a.com/b | v1.2.0 | ",
    "pyproject.toml | flask[async] | >=3 | dependencies",
    "requirements.txt | click | ==8.1 | ",
    expect.stringMatching(/^sub\/Cargo.toml \| unknown \|/),
    "sub/package.json | a | 1 | dependencies",
  ]);
});

it("lists every group of dependencies, and only what go.mod requires", async () => {
  const repo = snapgenRepo({
    "Cargo.toml": "[target.'cfg(unix)'.dependencies]\nlibc = \"0.2\"\n",
    "go.mod":
      "module m\nrequire a.com/a v1.0.0 // pinned\nrequire (\n  a.com/b v1.2.0\n)\nexclude (\n\ta.com/c v1.0.0\n)\n",
    "pyproject.toml": '[tool.poetry.group.docs.dependencies]\nsphinx = "^7"\n',
  });
  expect(await repo.rows("deps")).toEqual([
    "Cargo.toml | libc | 0.2 | target.cfg(unix).dependencies",
    "go.mod | a.com/a | v1.0.0 | ",
    "go.mod | a.com/b | v1.2.0 | ",
    "pyproject.toml | sphinx | ^7 | tool.poetry.group.docs.dependencies",
  ]);
});

it("names the nearest table for a slip", async () => {
  expect(await snapgenRepo(SHOP).bb("snapgen", "show", "route")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("routes"),
  });
});
