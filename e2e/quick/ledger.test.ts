import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { describe, expect, it } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { CALC, CHECK, FIX } from "../support/calc.ts";
import { writeSession } from "../support/claude-session.ts";

const CONFLICT = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n";
const SOON = () => new Date(Date.now() + 1000).toISOString();

const entriesOf = async (repo) => (await repo.host()).ledger.read({});
const withoutSeq = (entries) => entries.map(({ seq: _seq, ...entry }) => entry);
const findingsOf = async (repo) => (await repo.json("frames", "show", "findings", "--sort", "path")).rows;
const scan = (repo) => repo.bb("scan", "--only", "merge-markers");

/** One finding that is open and has moved twice, one that is resolved, and one that was dismissed. */
async function scannedRepo() {
  const repo = bbRepo({ "open.txt": CONFLICT, "fixed.txt": CONFLICT, "known.txt": CONFLICT });
  await scan(repo);
  await repo.bb("findings", "dismiss", (await findingsOf(repo))[1].id, "--reason", "A sample");
  for (const lead of ["one\n", "one\ntwo\n"]) {
    repo.write({ "open.txt": lead + CONFLICT, "fixed.txt": "a\n" });
    await scan(repo);
  }
  return repo;
}

async function exported(repo, name = "all.jsonl", ...flags: string[]) {
  const file = path.join(repo.home, name);
  expect((await repo.bb("ledger", "export", file, ...flags)).exitCode).toBe(0);
  return file;
}

describe("export and import", () => {
  it.for(["all.jsonl", "all.jsonl.gz"])(
    "carry every entry through %s, once, and only with --apply",
    async (name) => {
      const [from, to] = [await scannedRepo(), bbRepo({ "a.txt": "a\n" })];
      (await from.host()).ledger.append(
        "other",
        "of.a.later.release",
        [{ text: "é\u2028😀\0\ud800" }, {}, {}],
        7,
      );
      const file = await exported(from, name);
      const all = await entriesOf(from);

      expect(await to.json("ledger", "import", file)).toMatchObject({ added: all.length });
      expect(await findingsOf(to)).toEqual([]);
      await to.bb("ledger", "import", file, "--apply");
      expect(await to.json("ledger", "import", file, "--apply")).toMatchObject({ added: 0 });
      expect(await entriesOf(to)).toEqual(all);
      expect((await findingsOf(to)).map(({ status }) => status)).toEqual(["resolved", "dismissed", "open"]);
      expect(await to.json("ledger", "verify")).toMatchObject({ exitCode: 0, entries: all.length });
    },
  );

  it("offer next commands in which a shell expands nothing", async () => {
    const [from, to] = [await scannedRepo(), bbRepo({ "a.txt": "a\n" })];
    const file = path.join(from.home, "$HOME `x`.jsonl");
    const quoted = '\\$HOME \\`x\\`.jsonl"';
    expect((await from.bb("ledger", "export", file)).stdout).toContain(quoted);
    expect((await to.bb("ledger", "import", file)).stdout).toContain(`${quoted} --apply`);
  });

  it("put older entries before newer ones, so that they undo nothing", async () => {
    const [old, recent] = [bbRepo({ "a.txt": CONFLICT }), bbRepo({ "a.txt": CONFLICT })];
    await scan(old);
    await scan(recent);
    recent.write({ "a.txt": "a\n" });
    await scan(recent);
    const both = withoutSeq([...(await entriesOf(old)), ...(await entriesOf(recent))]);
    await recent.bb("ledger", "import", await exported(old), "--apply");
    expect(withoutSeq(await entriesOf(recent))).toEqual(both);
    expect(await findingsOf(recent)).toMatchObject([{ status: "resolved", first_seen: both[0].time }]);
  });

  it("take a BOM and CRLF, and refuse a damaged file whole", async () => {
    const [from, to] = [await scannedRepo(), bbRepo({ "a.txt": "a\n" })];
    const text = fs.readFileSync(await exported(from), "utf8");
    const lines = text.trimEnd().split("\n");
    const tryImport = (content, name = "copy.jsonl") => {
      to.write({ [name]: content });
      return to.bb("ledger", "import", name, "--apply");
    };
    for (const [content, message, name] of [
      ["", "is empty"],
      [lines.slice(0, -1).join("\n"), "is cut short"],
      [text.replace("open.txt", "nope.txt"), "digest does not match"],
      [lines.toSpliced(2, 1).join("\n"), "digest does not match"],
      [lines.with(3, "{").join("\n"), "line 4"],
      [text + text, "goes on after its end"],
      [text.replace('"version":1', '"version":2'), "Upgrade bundlebox"],
      [Buffer.from(`\uFEFF${text}`, "utf16le"), "UTF-8"],
      [fs.readFileSync(await exported(from, "all.gz")).subarray(0, 200), "cannot be read", "copy.gz"],
    ])
      expect(await tryImport(content, name)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(message),
      });
    expect(await entriesOf(to)).toEqual([]);

    await tryImport(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
    expect(await entriesOf(to)).toEqual(await entriesOf(from));
  });

  it("never write over a file, nor mix the two ledgers", async () => {
    const repo = bbRepo({ "a.txt": "mine\n" });
    expect((await repo.bb("ledger", "export", "a.txt")).exitCode).toBe(2);
    expect(fs.readFileSync(path.join(repo.root, "a.txt"), "utf8")).toBe("mine\n");
    expect((await repo.bb("ledger", "import", await exported(repo, "u.jsonl", "--user"))).stderr).toContain(
      "Add --user",
    );
  });
});

it("verify finds a damaged ledger, and leaves it as it is", async () => {
  const [scanned, name] = [await scannedRepo(), ".bundlebox/var/ledger.db"];
  // This leaves every entry in the one file.
  await scanned.bb("ledger", "prune", "--before", SOON(), "--apply");
  const sound = fs.readFileSync(path.join(scanned.root, name));
  for (const damaged of [
    Buffer.from(sound.toString("latin1").replaceAll('"ran":', '"ran" '), "latin1"),
    Buffer.from(sound).fill(7, 4096, 12_288),
    Buffer.from("not a database, though long enough to have a header"),
  ]) {
    const repo = bbRepo();
    repo.write({ [name]: damaged });
    expect(await repo.json("ledger", "verify")).toMatchObject({
      exitCode: 1,
      problems: { 0: expect.any(String) },
    });
    expect(fs.readFileSync(path.join(repo.root, name)).equals(damaged)).toBe(true);
  }
});

describe("prune", () => {
  it("changes no standing finding, keeps what it does not know, and is undone by its archive", async () => {
    const repo = await scannedRepo();
    (await repo.host()).ledger.append("other", "of.a.later.release", {});
    const [all, findings] = [await entriesOf(repo), await findingsOf(repo)];
    expect(await repo.json("ledger", "prune", "--apply")).toMatchObject({ pruned: 0, archive: null });
    expect((await repo.json("ledger", "prune", "--before", SOON())).types).toEqual({
      "finding.seen": 2,
      "finding.resolved": 1,
      "scan.finished": 2,
    });
    expect(await entriesOf(repo)).toEqual(all);

    const { archive } = await repo.json("ledger", "prune", "--before", SOON(), "--apply");
    expect(await entriesOf(repo)).toHaveLength(all.length - 5);
    expect(await findingsOf(repo)).toEqual(findings.slice(1));
    expect((await repo.bb("ledger", "verify")).exitCode).toBe(0);

    await repo.bb("ledger", "import", archive, "--apply");
    expect([await entriesOf(repo), await findingsOf(repo)]).toEqual([all, findings]);
  });

  it("removes nothing when the archive cannot be written", async () => {
    const repo = await scannedRepo();
    const all = await entriesOf(repo);
    repo.write({ ".bundlebox/var/archive": "in the way" });
    expect((await repo.bb("ledger", "prune", "--before", SOON(), "--apply")).exitCode).toBe(2);
    expect(await entriesOf(repo)).toEqual(all);
  });

  it("keeps a run while its work is not taken", async () => {
    const repo = bbRepo({ "package.json": {}, ...CALC });
    const { lane } = await repo.work(FIX, { flags: ["--check", CHECK] });
    const lanesAfterPrune = async () => {
      await repo.bb("ledger", "prune", "--before", SOON(), "--apply");
      return (await repo.json("frames", "show", "lanes")).rows;
    };
    expect(await lanesAfterPrune()).toMatchObject([{ status: "proven" }]);
    await repo.bb("lanes", "take", lane.id, "--apply");
    await repo.bb("lanes", "clean", "--apply");
    expect(await lanesAfterPrune()).toEqual([]);
  });

  it("takes from the user's ledger only sessions whose transcripts are gone", async () => {
    const repo = bbRepo({ "a.txt": "a\n" });
    const gone = writeSession(repo, "gone");
    writeSession(repo, "kept", [{}, {}]);
    const outputs = async () =>
      (await repo.json("session", "list")).sessions.map(({ used }) => used.output).toSorted();
    await outputs();
    writeFiles(repo.home, { [gone]: null });
    const { archive } = await repo.json("ledger", "prune", "--user", "--before", SOON(), "--apply");
    expect(await outputs()).toEqual([200]);
    await repo.bb("ledger", "import", archive, "--user", "--apply");
    expect(await outputs()).toEqual([100, 200]);
  });
});
