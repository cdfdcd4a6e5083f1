import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";

const filler = (name, count) =>
  Array.from(
    { length: count },
    (_, at) => `export function ${name}${at}(value) {\n  return value + ${at};\n}\n`,
  ).join("\n");

const SHOP = {
  "package.json": { name: "shop", scripts: { test: "node --test" } },
  "README.md": "# Shop\n\n## Install\n\nRun npm instal to get the shipping and cart modules.\n",
  ".github/workflows/ci.yml":
    "jobs:\n  check:\n    steps:\n      - uses: actions/setup-node\n        with:\n          node-version: 20\n",
  "src/shipping.js": `${filler("zone", 60)}\nexport function shippingCost(weight) {\n  if (weight < 0) throw new Error("a parcel cannot weigh less than nothing");\n  return weight * 2;\n}\n\n${filler("rate", 60)}`,
  "src/cart.js":
    'import { shippingCost } from "./shipping.js";\n\nexport function total(cart) {\n  return cart.price + shippingCost(cart.weight);\n}\n',
  "src/login.js": "export function login(user, timeout) {\n  return user.password && timeout > 0;\n}\n",
  "src/report.js":
    "// 生成月度对账单\nexport function gaps(table) {\n  return table.filter((row) => !row);\n}\n",
  "test/shipping.test.js":
    'import { shippingCost } from "../src/shipping.js";\n\ntest("shipping cost grows with weight", () => shippingCost(1));\n',
};

const pathsOf = ({ files }) => files.map((file) => file.path);

describe("ranking", () => {
  it.each([
    ["a one-line task", "Shipping cost is wrong for heavy parcels", "src/shipping.js"],
    ["an error message", 'Checkout says "cannot weigh less than nothing"', "src/shipping.js"],
    [
      "a stack trace",
      "It crashes\nTypeError: x is undefined\n    at a (/srv/app/src/login.js:2:15)\n    at b (/srv/app/src/cart.js:4:3)",
      "src/login.js",
    ],
    ["Chinese, in English code", "修复登录超时的问题", "src/login.js"],
    ["Chinese, in a comment", "对账单少了一行", "src/report.js"],
    ["Japanese", "送料が間違っています", "src/shipping.js"],
    ["a task about tests", "Fix the flaky shipping cost test", "test/shipping.test.js"],
    ["a task about docs", "Fix the install typo in the README", "README.md"],
    ["a task about config", "Move the CI workflow to a newer node version", ".github/workflows/ci.yml"],
    ["a task that starts like a command", "gaps in the table are dropped", "src/report.js"],
  ])("serves %s", async (_, task, first) => {
    expect(pathsOf(await bbRepo(SHOP).json("pinpoint", task))[0]).toBe(first);
  });

  it("tells a monorepo's twin files apart by their package", async () => {
    const retry = "export function retry(call) {\n  return call();\n}\n";
    const repo = bbRepo({ "packages/billing/src/retry.js": retry, "packages/mailer/src/retry.js": retry });
    for (const name of ["billing", "mailer"])
      expect(pathsOf(await repo.json("pinpoint", `retry gives up too soon in ${name}`))[0]).toBe(
        `packages/${name}/src/retry.js`,
      );
  });

  it("pins and quotes named paths, whatever else matches", async () => {
    const result = await bbRepo(SHOP).json(
      "pinpoint",
      "shippingCost is wrong, as login.js shows",
      "--files",
      "README.md",
    );
    expect(pathsOf(result).slice(0, 3)).toEqual(["README.md", "src/login.js", "src/shipping.js"]);
    expect(result.regions.map((region) => region.path)).toEqual(
      expect.arrayContaining(["README.md", "src/login.js"]),
    );
    const scores = result.files.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  it("learns from past commits, and only from ancestors", async () => {
    const repo = bbRepo({ "a.js": "export const limit = 1;\n", "b.js": "export const limit = 1;\n" });
    const start = repo.git("rev-parse", "HEAD");
    repo.commit({ "b.js": "export const limit = 2;\n" }, "Raise the throttle limit");
    expect(pathsOf(await repo.json("pinpoint", "The throttle limit is too low"))).toEqual(["b.js", "a.js"]);
    repo.git("checkout", "--quiet", "--detach", start);
    const { files } = await repo.json("pinpoint", "The throttle limit is too low", "--explain");
    expect(files.map(({ reasons }) => reasons.similarCommits)).toEqual([undefined, undefined]);
  });

  it("works before the first commit, and with a damaged cache", async () => {
    const repo = bbRepo();
    repo.write(SHOP);
    expect(pathsOf(await repo.json("pinpoint", "login timeout"))[0]).toBe("src/login.js");
    repo.commit();
    const before = await repo.json("pinpoint", "login timeout");
    const cache = path.join(repo.root, ".bundlebox/var/cache");
    for (const name of fs.readdirSync(cache)) fs.truncateSync(path.join(cache, name), 20);
    expect(await repo.json("pinpoint", "login timeout")).toEqual(before);
  });

  it("explains a ranking", async () => {
    const repo = bbRepo(SHOP);
    const { files, functions } = await repo.json("pinpoint", "shippingCost is wrong", "--explain");
    expect(files[0].reasons.pathInTitle).toBeGreaterThan(0);
    expect(files.find((file) => file.path.startsWith("test/")).reasons.isTest).toBeLessThan(0);
    expect(functions[0]).toMatchObject({
      path: "src/shipping.js",
      symbol: "shippingCost",
      startLine: 241,
      endLine: 244,
    });
    expect((await repo.bb("pinpoint", "shippingCost is wrong", "--explain")).stdout).toMatch(
      /^Files\n\d+% +src\/shipping\.js\n +\w+ \+\d/m,
    );
  });
});

describe("the brief", () => {
  it("quotes the function, then names its test, its caller and the gate", async () => {
    const task = "shippingCost  should  accept a `weight` of 0";
    const { brief, unsettled, confidence } = await bbRepo(SHOP).json("pinpoint", task);
    expect(brief).toContain(`\n${task}\n`);
    expect(brief).toContain("241\texport function shippingCost(weight) {");
    expect(brief).toContain("# Related tests\n- test/shipping.test.js\n");
    expect(brief).toContain("# Callers\n- src/cart.js:4 calls shippingCost\n");
    expect(brief).toMatch(/# Checks\n```sh\nnpm (?:run )?test/);
    expect(unsettled).toEqual([]);
    expect(confidence).toBeGreaterThan(0.7);
  });

  it.each([300, 450, 1000, 3000])(
    "keeps within %i tokens and lists exactly what it quotes",
    async (budget) => {
      const { brief, tokens, regions } = await bbRepo(SHOP).json(
        "pinpoint",
        "shipping returns the wrong value",
        "--budget",
        String(budget),
      );
      expect(tokens).toBeLessThanOrEqual(budget);
      expect(regions.length).toBeGreaterThan(0);
      const lines = regions.flatMap(({ path: file, startLine, endLine }) =>
        SHOP[file]
          .split("\n")
          .map((line, at) => `${at + 1}\t${line}`)
          .slice(startLine - 1, endLine),
      );
      expect(brief.match(/^\d+\t.*/gm)).toEqual(lines);
    },
  );

  it("says when its confidence is low, and when nothing matches", async () => {
    const repo = bbRepo(Object.fromEntries([..."abcdef"].map((name) => [`${name}.js`, filler(name, 2)])));
    expect((await repo.json("pinpoint", "The value is odd on Tuesdays")).brief).toContain(
      "# Unsettled\n- Confidence is low",
    );
    const lost = await repo.json("pinpoint", "zebra");
    expect(lost).toMatchObject({ files: [], regions: [], confidence: 0 });
    expect(lost.unsettled[0]).toContain("No file matches");
  });

  it("masks secrets in the task and the code, and never lists a secret file", async () => {
    const key = `ghp_${"a1B2".repeat(9)}`;
    const repo = bbRepo({
      "deploy.js": `export function deploy() {\n  return "${key}";\n}\n`,
      ".env": "DEPLOY=1\n",
    });
    const result = await repo.json("pinpoint", `deploy fails with ${key}, see .env`);
    expect(pathsOf(result)).toEqual(["deploy.js"]);
    expect(result.brief).toContain('2\t  return "[masked]";');
    expect(JSON.stringify(result)).not.toContain(key);
  });
});

describe("the worklist", () => {
  const CONFLICT = `export const login = 1;\n${"<".repeat(7)} HEAD\na\n${"=".repeat(7)}\nb\n${">".repeat(7)} other\n`;

  it("offers each open finding until it is fixed", async () => {
    const repo = bbRepo({ ...SHOP, "src/login.js": CONFLICT, "GUIDE.md": "See [this](gone.md).\n" });
    repo.env.BB_DETECTORS_ENABLED = "merge-markers,doc-links";
    const { gaps } = await repo.json("pinpoint", "gaps");
    expect(gaps.map((gap) => [gap.number, gap.path])).toEqual([
      [1, "src/login.js"],
      [2, "GUIDE.md"],
    ]);
    expect((await repo.json("pinpoint", "next", "2")).gap.brief).toContain("1\tSee [this](gone.md).");
    expect((await repo.json("pinpoint", "login is broken")).brief).toMatch(
      /# Open findings\n- src\/login\.js:2 /,
    );

    repo.write({ "src/login.js": SHOP["src/login.js"] });
    expect((await repo.json("pinpoint", "next")).gap.path).toBe("GUIDE.md");
    expect(await repo.json("pinpoint", "next", "2")).toMatchObject({
      exitCode: 2,
      error: { message: "There is no item 2: the worklist has 1 item." },
    });
    repo.write({ "GUIDE.md": null });
    expect((await repo.bb("pinpoint", "next")).stdout).toBe("No finding is open.\n");
  });
});
