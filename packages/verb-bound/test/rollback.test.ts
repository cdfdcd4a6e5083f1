import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { boundRepo } from "./support.ts";

/** Every file and link under the root, with its mode and bytes. */
function stateOf(root: string, folder = ""): Record<string, string> {
  const entries = fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name);
    const file = path.join(root, name);
    if (name === ".git" || name === ".bundlebox") return [];
    if (entry.isDirectory()) return Object.entries(stateOf(root, name));
    const mode = fs.lstatSync(file).mode.toString(8);
    return [
      [
        name,
        entry.isSymbolicLink() ? `-> ${fs.readlinkSync(file)}` : `${mode} ${fs.readFileSync(file, "hex")}`,
      ],
    ];
  });
  return Object.fromEntries(entries);
}

const edit = fc.record({
  file: fc.constantFrom(
    "a.txt",
    "crlf.txt",
    "dir",
    "dir/b.txt",
    "dir/b.txt/c",
    "dir/é \n*.bin",
    "new/deep/d",
    "-rf",
  ),
  kind: fc.constantFrom("write", "write", "delete", "link", "chmod", "stage", "ignore"),
  bytes: fc.oneof(fc.uint8Array({ maxLength: 20 }), fc.constant(Buffer.from("a\r\nb\n"))),
  mode: fc.constantFrom(0o644, 0o755, 0o600, 0o444),
});

function apply(repo, { file, kind, bytes, mode }, mayIgnore: boolean) {
  const target = path.join(repo.root, file);
  if (kind === "stage") return void repo.git("add", "--all");
  if (kind === "ignore") return void (mayIgnore && repo.write({ ".gitignore": `${file.split("/")[0]}\n` }));
  for (let folder = path.dirname(file); folder !== "."; folder = path.dirname(folder)) {
    const above = path.join(repo.root, folder);
    if (folder in stateOf(repo.root)) fs.rmSync(above);
  }
  if (kind === "chmod")
    return void (/^\d/.test(stateOf(repo.root)[file] ?? "") && fs.chmodSync(target, mode));
  fs.rmSync(target, { recursive: true, force: true });
  if (kind === "delete") return;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  if (kind === "link") fs.symlinkSync(repo.home, target);
  else fs.writeFileSync(target, bytes, { mode });
}

it("restores the bytes, modes and index after any edits, and can itself be undone", async () => {
  const repo = boundRepo({
    "a.txt": "a\n",
    "crlf.txt": "a\r\n",
    "dir/b.txt": "b\n",
    ".gitattributes": "* text=auto\n",
  });
  const host = await repo.host();
  await host.call("bound run start", { task: "Task" });
  const look = () => [stateOf(repo.root), repo.git("ls-files", "--stage"), stateOf(repo.home)];
  await fc.assert(
    fc.asyncProperty(
      fc.array(edit, { maxLength: 3 }),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      async (mine, theirs) => {
        for (const each of mine) apply(repo, each, false);
        const before = look();
        const { checkpoint_id } = await host.call("bound checkpoint create");
        for (const each of theirs) apply(repo, each, true);
        const edited = look();

        const rollBack = (checkpoint: string) => host.call("bound rollback", { checkpoint, execute: true });
        const { saved_as } = await rollBack(checkpoint_id);
        expect(look()).toEqual(before);
        await rollBack(saved_as);
        expect(look()).toEqual(edited);
        await rollBack(checkpoint_id);
      },
    ),
    { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 12), endOnFailure: true },
  );
});

it("leaves ignored files alone, even once the rules that hid them are gone", async () => {
  const repo = boundRepo({ ".gitignore": ".env\n*.log\nbuild/\n" });
  repo.write({ ".env": "mine\n", "logs/a.log": "", "build/a": "" });
  await repo.bound("run", "start", "Task");
  repo.write({
    ".gitignore": "hidden\n*.log\n",
    "logs/new.txt": "",
    "logs/b.log": "",
    "build/b": "",
    hidden: "",
  });
  const before = stateOf(repo.root);
  const { changes } = await repo.bound("rollback", "--dry-run");
  expect([changes.map((change) => change.path), stateOf(repo.root)]).toEqual([
    [".gitignore", "hidden", "logs/new.txt"],
    before,
  ]);
  await repo.bound("rollback", "--execute");
  expect(Object.keys(stateOf(repo.root))).toEqual([
    ".env",
    ".gitignore",
    "build/a",
    "build/b",
    "logs/a.log",
    "logs/b.log",
  ]);
});

it("changes nothing without --execute, after a commit, or from a damaged store", async () => {
  const repo = boundRepo();
  repo.write({ "a.txt": "mine\n" });
  await repo.bound("run", "start", "Task");
  const kept = path.join(repo.root, ".bundlebox/var/checkpoints", repo.git("hash-object", "a.txt"));
  repo.commit({ "a.txt": "theirs\n" });
  expect((await repo.bound("rollback")).exitCode).toBe(2);
  expect(await repo.bound("rollback", "--execute")).toMatchObject({
    exitCode: 1,
    error: { fix: expect.stringContaining("git reset --soft") },
  });
  repo.git("reset", "--soft", "HEAD~");
  fs.writeFileSync(kept, "damaged");
  expect(await repo.bound("rollback", "--execute")).toMatchObject({
    exitCode: 1,
    error: { message: expect.stringContaining("damaged") },
  });
  expect(fs.readFileSync(path.join(repo.root, "a.txt"), "utf8")).toBe("theirs\n");
});
