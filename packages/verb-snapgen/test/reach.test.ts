import { describe, expect, it } from "vitest";
import { snapgenRepo, TOKEN } from "./support.ts";

const SHOP = {
  ".env": "NOTE=total\n",
  "NOTES.md": "The total is rounded.\n",
  "src/sum.js": `import fs from "node:fs";\nexport function total(\n  items,\n  key = "${TOKEN}",\n) {\n  return items.length;\n}\n`,
  "src/index.js": 'export * from "./sum.js";\nexport const other = 1;\n',
  "src/cart.js": `import { total as sum } from "./index.js";\n// The total, again.\nsum([], "${TOKEN}");\n`,
  "src/page.js": 'import { other } from "./index.js";\nconst view = { total: other };\n',
  "src/alone.js": "",
  "test/cart.test.js": 'import "../src/cart.js";\n',
};
const paths = (list) => list.map(({ path }) => path);

describe("callers", () => {
  it("tells importers, through re-exports and aliases, from mere mentions", async () => {
    const { declarations, importers, mentions } = await snapgenRepo(SHOP).json("callers", "total");
    expect(declarations).toEqual([{ path: "src/sum.js", line: 2, kind: "function" }]);
    expect(importers).toEqual([
      {
        path: "src/cart.js",
        lines: [
          { line: 1, text: 'import { total as sum } from "./index.js";' },
          { line: 3, text: 'sum([], "[masked]");' },
        ],
      },
    ]);
    expect(paths(mentions)).toEqual(["NOTES.md", "src/page.js"]);
  });

  it("reaches a method through its class, and takes no prose for a call", async () => {
    const { importers, mentions } = await snapgenRepo({
      "shop/__init__.py": "from .cart import Cart\n",
      "shop/cart.py": "class Cart:\n    def run(self): pass\n",
      "uses.py": "from shop import Cart\nCart().run()\n",
      "prose.py": 'from shop import Cart\n"""Never run this."""\n',
      "other.py": "import subprocess\nsubprocess.run()\n",
    }).json("callers", "Cart.run");
    expect([paths(importers), paths(mentions)]).toEqual([["uses.py"], ["other.py", "prose.py"]]);
  });

  it("counts a Go package's own files and its importers", async () => {
    const { importers, mentions } = await snapgenRepo({
      "go.mod": "module shop\n",
      "cart/a.go": "package cart\ntype Cart struct{}\nfunc (c Cart) Total() {}\n",
      "cart/b.go": "package cart\nfunc f(c Cart) { c.Total() }\n",
      "main.go": 'package main\nimport "shop/cart"\nfunc main() { cart.New().Total() }\n',
      "tax/tax.go": "package tax\nfunc f(r Rate) { r.Total() }\n",
    }).json("callers", "Total");
    expect([paths(importers), paths(mentions)]).toEqual([["cart/b.go", "main.go"], ["tax/tax.go"]]);
  });
});

describe("blast", () => {
  it("follows importers out to the tests", async () => {
    expect(await snapgenRepo(SHOP).json("blast", "src/sum.js")).toEqual({
      changed: ["src/sum.js"],
      files: [
        { path: "src/index.js", depth: 1, via: "src/sum.js" },
        { path: "src/cart.js", depth: 1, via: "src/sum.js" },
        { path: "src/page.js", depth: 2, via: "src/index.js" },
      ],
      tests: [{ path: "test/cart.test.js", depth: 2, via: "src/cart.js" }],
    });
  });

  it("starts from uncommitted work, a deleted file included", async () => {
    const repo = snapgenRepo(SHOP);
    expect((await repo.json("blast")).changed).toEqual([]);
    repo.write({ "src/cart.js": null });
    expect(paths((await repo.json("blast")).tests)).toEqual(["test/cart.test.js"]);
  });

  it("takes only this branch's changes with --since", async () => {
    const repo = snapgenRepo(SHOP);
    repo.git("branch", "work");
    repo.commit({ "src/sum.js": "" });
    repo.git("switch", "--quiet", "work");
    repo.commit({ "src/alone.js": "\n" });
    expect(await repo.json("blast", "--since", "main")).toEqual({
      changed: ["src/alone.js"],
      files: [],
      tests: [],
    });
    expect(await repo.bb("snapgen", "blast", "--since", "mian")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("not a commit"),
    });
  });

  it("reaches files of the same package that use a name", async () => {
    const { files, tests } = await snapgenRepo({
      "src/main/java/shop/Cart.java": "class Cart {}\n",
      "src/main/java/shop/Order.java": "class Order { Cart cart; }\n",
      "src/main/java/shop/Tax.java": "// Not a Cart\nclass Tax { int carts; }\n",
      "src/test/java/shop/CartTest.java": "class CartTest { Cart cart; }\n",
    }).json("blast", "src/main/java/shop/Cart.java");
    expect([paths(files), paths(tests)]).toEqual([
      ["src/main/java/shop/Order.java"],
      ["src/test/java/shop/CartTest.java"],
    ]);
  });
});

describe("skeleton", () => {
  it("gives whole signatures, with no bodies or secrets", async () => {
    expect(await snapgenRepo(SHOP).json("skeleton", "src/sum.js")).toMatchObject({
      external: ["node:fs"],
      declarations: [
        { startLine: 2, endLine: 7, signature: 'export function total(items, key = "[masked]")' },
      ],
    });
  });

  it.for([
    ["src", "is a folder"],
    ["test", "is a folder"],
    ["NOTES.md", "no language"],
    ["src/sun.js", "src/sum.js"],
  ])("refuses %s", async ([file, message]) => {
    expect(await snapgenRepo(SHOP).bb("snapgen", "skeleton", file)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
