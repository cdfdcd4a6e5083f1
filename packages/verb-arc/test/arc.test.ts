import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";
import { expect, it } from "vitest";

const TOKEN = `ghp_${"a1B2c3".repeat(6)}`;
const FILES = {
  "a/tests/test_cart.py": "def total(): pass\n",
  "shop/cart.py":
    "class Cart:\n    @cached\n    def total(self): pass\n\ndef total_price(): pass\ndef subTotal(): pass\n",
  "go/order.go": "package shop\n\nfunc (o *Order) total() int { return 0 }\n",
  "web/config.js": `const total = require("./total");\nexport const apiToken = "${TOKEN}";\n`,
  "logo.png": "\0",
};

function arcRepo() {
  const repo = testRepo(FILES, { plugins: [fileURLToPath(new URL("..", import.meta.url))] });
  const json = async (...argv) => JSON.parse((await repo.bb("arc", ...argv, "--json")).stdout);
  const places = async (...argv) =>
    (await json("lookup", ...argv)).declarations.map(({ name, path, line }) => `${name} ${path}:${line}`);
  return Object.assign(repo, { json, places });
}

it("finds an exact name at the line where it stands, source before tests", async () => {
  expect(await arcRepo().places("total")).toEqual([
    "total go/order.go:3",
    "total shop/cart.py:3",
    "total a/tests/test_cart.py:1",
  ]);
});

it("finds by prefix and suffix, under a folder", async () => {
  const { places } = arcRepo();
  expect(await places("TOTAL_", "--shapes", "prefix")).toEqual(["total_price shop/cart.py:5"]);
  expect(await places("total", "--shapes", "suffix", "--under", "shop")).toEqual([
    "total shop/cart.py:3",
    "subTotal shop/cart.py:6",
  ]);
});

it("lists an exact name first, whichever other name also matches it", async () => {
  const { places } = arcRepo();
  expect((await places("total_price", "total", "--shapes", "prefix"))[0]).toBe("total_price shop/cart.py:5");
});

it("narrows a name by its class, receiver or module", async () => {
  expect(await arcRepo().places("Cart.total", "Order.total()", "cart.subTotal", "Cart.subTotal")).toEqual([
    "total shop/cart.py:3",
    "total go/order.go:3",
    "subTotal shop/cart.py:6",
  ]);
});

it("answers from the files as they are now, and offers similar names", async () => {
  const repo = arcRepo();
  expect(await repo.json("build")).toEqual({ files: 4, analysed: 5, skipped: 1 });
  repo.write({ "shop/cart.py": "def totalPrice(): pass\n" });
  expect(await repo.json("lookup", "total_price")).toEqual({
    declarations: [],
    total: 0,
    similar: ["totalPrice"],
  });
});

it("says how many it left out, and masks secrets", async () => {
  const repo = arcRepo();
  expect((await repo.bb("arc", "lookup", "total", "--limit", "1")).stdout).toContain("2 more");
  expect((await repo.json("lookup", "apiToken")).declarations[0].signature).toBe(
    'export const apiToken = "[masked]";',
  );
});

it("counts each language, and lists what it skipped", async () => {
  const { languages, skipped } = await arcRepo().json("stat");
  expect(languages).toContainEqual(
    expect.objectContaining({ language: "Python", files: 2, lines: 7, declarations: 5 }),
  );
  expect(skipped).toEqual([{ path: "logo.png", reason: "binary" }]);
});

it.for([
  [["Cart."], "A name is empty."],
  [["total", "--shapes", "middle"], "prefix"],
  [["total", "--under", "shops"], "shops is not among"],
])("refuses %j", async ([argv, message]) => {
  expect(await arcRepo().bb("arc", "lookup", ...argv)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
