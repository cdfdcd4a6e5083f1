import { describe, expect, it } from "vitest";
import { indexedRepo } from "./support.ts";

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const graphOf = async (repo) => (await repo.open()).imports();

/** Each case is a statement in `from`, and the files that it should lead to. */
async function expectResolved(files, from, cases, opening = "") {
  const text = [opening, ...Object.keys(cases), ""].join("\n");
  const imports = (await graphOf(indexedRepo({ ...files, [from]: text }))).importsOf(from);
  const found = Object.keys(cases).map((statement, at) => [
    statement,
    imports.flatMap(({ line, files: targets }) => (line === at + 2 ? targets : [])).join(" "),
  ]);
  expect(Object.fromEntries(found)).toEqual(cases);
}

describe("JavaScript and TypeScript", () => {
  it("resolve relative paths", () =>
    expectResolved(
      empty(
        "src/a.ts",
        "src/b.tsx",
        "src/lib.js",
        "src/lib/index.js",
        "src/data.json",
        "src/x.css",
        "index.js",
      ),
      "src/main.ts",
      {
        'import "./a.js";': "src/a.ts",
        'import "./b";': "src/b.tsx",
        'import "./lib";': "src/lib.js",
        'import "./lib/";': "src/lib/index.js",
        'require("..");': "index.js",
        'require("./data");': "src/data.json",
        'import "./x.css?inline";': "src/x.css",
        'import "./absent";': "",
        'import "../../index.js";': "",
        'import "a";': "",
      },
    ));

  it("take a missing file for built output only inside the importer's own package", () =>
    expectResolved({ "ui/package.json": {}, "ui/src/a.ts": "" }, "ui/src/main.ts", {
      'import "../lib/a.js";': "ui/src/a.ts",
      'import "../../ui-lib/a.js";': "",
    }));

  it("resolve tsconfig paths, through extends, comments and references", () =>
    expectResolved(
      {
        "tsconfig.base.json":
          '{ // shared\n "extends": "./tsconfig.base.json", "compilerOptions": { "paths": { "@/*": ["./gone/*", "./shared/*"], "@/ui/*": ["./ui/*"], }, }, }',
        "app/tsconfig.json": { extends: "../tsconfig.base", references: [{ path: "./tsconfig.app.json" }] },
        "app/tsconfig.app.json": { compilerOptions: { baseUrl: "src" } },
        ...empty("shared/money.ts", "shared/ui/button.ts", "ui/button.ts", "app/src/store/index.ts"),
      },
      "app/src/main.ts",
      {
        'import "@/money";': "shared/money.ts",
        'import "@/ui/button";': "ui/button.ts",
        'import "store";': "app/src/store/index.ts",
      },
    ));

  it("resolve workspace packages to their source", () =>
    expectResolved(
      {
        "app/package.json": { name: "app", imports: { "#db": { node: "./dist/db.js" } } },
        "core/package.json": {
          name: "@shop/core",
          exports: {
            ".": { types: "./dist/types/index.d.ts", default: "./dist/esm/index.mjs" },
            "./rules/*": "./dist/rules/*.js",
          },
        },
        "old/package.json": { name: "old", main: "built/main.js" },
        "old/tsconfig.json": { compilerOptions: { outDir: "built", rootDir: "code" } },
        "plain/package.json": { name: "plain" },
        "broken/package.json": '{ "name": [',
        "test/fixtures/react/package.json": { name: "react" },
        ...empty(
          "app/src/db.ts",
          "core/src/index.ts",
          "core/dist/esm/index.mjs",
          "core/src/rules/tax.ts",
          "old/code/main.ts",
        ),
        ...empty("plain/index.js", "plain/lib/deep.js", "test/fixtures/react/index.js"),
      },
      "app/src/main.ts",
      {
        'import "@shop/core";': "core/src/index.ts",
        'import "@shop/core/rules/tax";': "core/src/rules/tax.ts",
        'import "old";': "old/code/main.ts",
        'import "plain";': "plain/index.js",
        'import "plain/lib/deep";': "plain/lib/deep.js",
        'import "#db";': "app/src/db.ts",
        'import "../dist/db.js";': "app/src/db.ts",
        'import "react";': "",
      },
    ));
});

describe("Python", () => {
  const files = empty(
    "pyproject.toml",
    "src/shop/__init__.py",
    "src/shop/cart.py",
    "src/shop/json.py",
    "src/shop/tax/rates.py",
    "tests/helpers.py",
    "scripts/os.py",
  );

  it("resolves packages in a src layout", () =>
    expectResolved(files, "tests/test_cart.py", {
      "import shop.cart": "src/shop/cart.py",
      "from shop import cart, VERSION": "src/shop/__init__.py src/shop/cart.py",
      "from shop.tax import rates": "src/shop/tax/rates.py",
      "import helpers": "tests/helpers.py",
      "import os": "",
    }));

  it("resolves relative imports, and takes no sibling for the standard library", () =>
    expectResolved(files, "src/shop/order.py", {
      "from . import cart": "src/shop/cart.py",
      "from .tax.rates import *": "src/shop/tax/rates.py",
      "from ..shop import VERSION": "src/shop/__init__.py",
      "from ........ import cart": "",
      "import json": "",
    }));
});

it("resolves a Go package to its files, in the innermost module", () =>
  expectResolved(
    {
      "go.mod": "module example.com/shop\r\n",
      "tools/go.mod": "// Tools\nmodule example.com/shop/v2\n",
      ...empty("shop.go", "cart/a.go", "cart/b.go", "cart/a_test.go", "tools/lint/lint.go"),
    },
    "cmd/main.go",
    {
      'import "example.com/shop"': "shop.go",
      'import "example.com/shop/cart"': "cart/a.go cart/b.go",
      'import "example.com/shop/v2/lint"': "tools/lint/lint.go",
      'import "cart"': "",
    },
    "package main",
  ));

it("resolves Rust modules and workspace crates", () =>
  expectResolved(
    {
      "app/Cargo.toml":
        '[package]\nname = "app"\n[dependencies]\ncash = { package = "shop-money", path = "../money" }\n',
      "money/Cargo.toml": '[package]\nname = "shop-money"\n',
      "broken/Cargo.toml": "[package",
      ...empty(
        "app/src/lib.rs",
        "app/src/tax/mod.rs",
        "app/src/shop.rs",
        "app/src/shop/order.rs",
        "app/src/shop/cart/item.rs",
      ),
      ...empty("app/src/shop/odd.rs", "money/src/lib.rs", "money/src/round.rs"),
    },
    "app/src/shop/cart.rs",
    {
      "mod item;": "app/src/shop/cart/item.rs",
      '#[path = "odd.rs"] mod even;': "app/src/shop/odd.rs",
      "use crate::{tax::Rate, Error};": "app/src/tax/mod.rs app/src/lib.rs",
      "use super::{order::*, Shop};": "app/src/shop/order.rs app/src/shop.rs",
      "use super::super::tax;": "app/src/tax/mod.rs",
      "use item::Item;": "app/src/shop/cart/item.rs",
      "use shop_money::round::up;": "money/src/round.rs",
      "use cash::Money as Cash;": "money/src/lib.rs",
      "mod tests { use super::item; }": "app/src/shop/cart/item.rs",
      "use std::fmt;": "",
    },
  ));

it("resolves Java classes, nested classes and packages", () =>
  expectResolved(
    empty(
      "lib/src/main/java/shop/tax/Rate.java",
      "lib/src/main/java/shop/tax/Zone.java",
      "src/main/java/shop/List.java",
    ),
    "src/main/java/shop/Cart.java",
    {
      "import shop.tax.Rate;": "lib/src/main/java/shop/tax/Rate.java",
      "import static shop.tax.Zone.Kind.EU;": "lib/src/main/java/shop/tax/Zone.java",
      "import shop.tax.*;": "lib/src/main/java/shop/tax/Rate.java lib/src/main/java/shop/tax/Zone.java",
      "import java.util.List;": "",
    },
  ));

it("resolves C includes, and leaves the system's alone", () =>
  expectResolved(
    empty("src/cart.h", "other/cart.h", "include/shop/tax.h", "src/time.h", "deps/zip/zip.h"),
    "src/cart.c",
    {
      '#include "cart.h"': "src/cart.h",
      '#include "../other/cart.h"': "other/cart.h",
      "#include <shop/tax.h>": "include/shop/tax.h",
      '#include "zip.h"': "deps/zip/zip.h",
      "#include <time.h>": "",
    },
  ));

it("resolves Ruby requires", () =>
  expectResolved(empty("lib/shop/cart.rb", "lib/shop/json.rb", "gem/lib/tax.rb"), "lib/shop/order.rb", {
    'require_relative "cart"': "lib/shop/cart.rb",
    'require "shop/cart"': "lib/shop/cart.rb",
    'require "tax"': "gem/lib/tax.rb",
    'require "json"': "",
  }));

it("resolves PHP classes and includes", () =>
  expectResolved(
    {
      "composer.json": { autoload: { "psr-4": { "Shop\\": "app/" } } },
      ...empty("app/Tax/Rate.php", "app/Tax/Zone.php", "boot.php"),
    },
    "app/Cart.php",
    {
      "use Shop\\Tax\\Rate as Vat;": "app/Tax/Rate.php",
      "use Shop\\Tax\\{Rate, Zone};": "app/Tax/Rate.php app/Tax/Zone.php",
      "require __DIR__ . '/../boot.php';": "boot.php",
      "require $folder . '/boot.php';": "",
      "use Other\\Rate;": "",
    },
    "<?php",
  ));

describe("the graph", () => {
  it("follows re-exports to the declaration, and ends on a cycle", async () => {
    const graph = await graphOf(
      indexedRepo({
        "index.ts": 'export * from "./loop.ts";\nexport * from "./middle.ts";\n',
        "loop.ts": 'export * from "./index.ts";\n',
        "middle.ts": 'export { sum as total } from "./sum.ts";\n',
        "sum.ts": "export function sum() {}\n",
        "pkg/__init__.py": "from .cart import Cart as Basket\n",
        "pkg/cart.py": "class Cart: pass\n",
      }),
    );
    expect(graph.originOf("index.ts", "total")).toEqual({ path: "sum.ts", name: "sum" });
    expect(graph.originOf("pkg/__init__.py", "Basket")).toEqual({ path: "pkg/cart.py", name: "Cart" });
    expect(graph.originOf("index.ts", "sum")).toBeUndefined();
  });

  it("keeps importers right as files, paths and manifests change", async () => {
    const paths = (target) => ({ compilerOptions: { paths: { lib: [target] } } });
    const repo = indexedRepo({
      "tsconfig.json": paths("./a.ts"),
      "a.ts": "",
      "b.ts": "",
      "x.ts": 'import "lib";',
      "y.ts": 'import "./a"; import "./c";',
    });
    const importers = async (changes, file) => {
      repo.write(changes);
      return (await graphOf(repo)).importersOf(file);
    };
    expect(await importers({}, "a.ts")).toEqual(["x.ts", "y.ts"]);
    expect(await importers({ "b.ts": 'import "./a"; import "./a.ts";' }, "a.ts")).toEqual([
      "b.ts",
      "x.ts",
      "y.ts",
    ]);
    expect(await importers({ "tsconfig.json": paths("./b.ts") }, "b.ts")).toEqual(["x.ts"]);
    expect(await importers({ "c.ts": "" }, "c.ts")).toEqual(["y.ts"]);
    expect(await importers({}, "absent.ts")).toEqual([]);
    expect((await graphOf(repo)).importerCount("a.ts")).toBe(2);
  });
});
