import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { testRepo } from "../../testkit/src/index.ts";
import { MIGRATIONS, openDatabase } from "../src/ledger/database.ts";
import { logOn } from "../src/ledger/log.ts";

const fileOf = (repo) => path.join(repo.root, ".bundlebox/var/ledger.db");

function totals(version: number, seen: number[] = []) {
  return {
    name: "totals",
    version,
    types: ["added"],
    apply(rows, { seq, data }) {
      seen.push(seq);
      rows.set(data.key, (rows.get(data.key) ?? 0) + data.amount * version);
    },
  };
}

describe("the ledger", () => {
  it("gives back entries in order, by stream and type, with types that it does not know", async () => {
    const repo = testRepo();
    (await repo.host()).ledger.append("a", "from.a.plugin", [{ n: 1 }, { n: 2 }], 3);
    const { ledger } = await repo.host();
    ledger.append("b", "other", { n: "'; DROP TABLE entries; --" });
    expect(ledger.read({ stream: "a" })).toMatchObject([
      { seq: 1, type: "from.a.plugin", version: 3, data: { n: 1 } },
      { seq: 2, data: { n: 2 } },
    ]);
    expect(ledger.read({ newestFirst: true, limit: 1 })).toMatchObject([{ stream: "b" }]);
    expect(ledger.read({ types: ["other"] })).toHaveLength(1);
  });

  it("catches a projection up from where it stopped, and rebuilds it for a new version", async () => {
    const repo = testRepo();
    const { ledger } = await repo.host();
    ledger.append(
      "s",
      "added",
      Array.from({ length: 1200 }, () => ({ key: "x", amount: 1 })),
    );
    expect(ledger.project(totals(1))).toEqual([1200]);

    ledger.append("s", "added", { key: "y", amount: 5 });
    const seen = [];
    expect((await repo.host()).ledger.project(totals(1, seen))).toEqual([1200, 5]);
    expect(seen).toEqual([1201]);
    expect(ledger.project(totals(2), "y")).toEqual([10]);
  });

  it("is private, and never dirties git status", async () => {
    const repo = testRepo({ a: "" });
    (await repo.host()).ledger.append("s", "t", {});
    expect(fs.statSync(path.dirname(fileOf(repo))).mode & 0o777).toBe(0o700);
    expect(fs.statSync(fileOf(repo)).mode & 0o777).toBe(0o600);
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  it("migrates an older format with its entries, and leaves it whole if a step fails", () => {
    const file = path.join(testRepo().home, "ledger.db");
    logOn(openDatabase(file)).append("s", "t", { kept: true });
    expect(() => openDatabase(file, [...MIGRATIONS, "DELETE FROM entries; NONSENSE"])).toThrow(/syntax/);

    const migrated = openDatabase(file, [...MIGRATIONS, "ALTER TABLE entries ADD COLUMN origin TEXT"]);
    expect(logOn(migrated).read({})).toMatchObject([{ data: { kept: true }, origin: null }]);
    expect(migrated.prepare("PRAGMA user_version").get()).toEqual({ user_version: MIGRATIONS.length + 1 });
  });

  it("refuses a newer format without touching it", async () => {
    const repo = testRepo();
    const host = await repo.host();
    host.stateFolder();
    const newer = openDatabase(fileOf(repo), [...MIGRATIONS, "SELECT 1"]);
    newer.exec("PRAGMA journal_mode = DELETE");
    const before = fs.readFileSync(fileOf(repo));
    expect(() => host.ledger.append("s", "t", {})).toThrow(`has ledger format ${MIGRATIONS.length + 1}`);
    expect(fs.readFileSync(fileOf(repo))).toEqual(before);
  });

  it("reports a damaged file, never overwrites it, and still lets a read command work", async () => {
    const repo = testRepo();
    const rubbish = "not a database, but somebody's bytes\n".repeat(200);
    repo.write({ ".bundlebox/var/ledger.db": rubbish });
    const warnings = [];
    const { ledger } = await repo.host({ onNotice: ({ text }) => warnings.push(text) });
    ledger.append("s", "t", { n: 1 });
    expect(ledger.read({})).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining("not recorded")]);
    expect(() => ledger.require("readable")).toThrow("cannot be used");
    expect(fs.readFileSync(fileOf(repo), "utf8")).toBe(rubbish);
  });

  it("writes through no link that a repository ships", async () => {
    const repo = testRepo();
    fs.symlinkSync(repo.home, path.join(repo.root, ".bundlebox"));
    const { ledger } = await repo.host();
    expect(() => ledger.append("s", "t", {})).toThrow("symbolic link");
    expect(fs.existsSync(path.join(repo.home, "var"))).toBe(false);
  });
});
