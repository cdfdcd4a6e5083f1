// What a release stored, and what it offered, holds in every later one. The files in fixtures/format-1 never change.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { writeFiles } from "@bundlebox/testkit";
import { expect, it } from "vitest";
import { FIXTURES, offers, typeReport } from "../../scripts/surface.js";
import { bbRepo, ROOT } from "../support/bb.ts";

const stored = (name: string) => fs.readFileSync(path.join(ROOT, "e2e/fixtures/format-1", name));

it("opens the ledgers and the config of format 1 whole", async () => {
  const repo = bbRepo({ ".bundlebox/config.json": stored("config.json") });
  repo.write({ ".bundlebox/var/ledger.db": gunzipSync(stored("ledger.db.gz")) });
  writeFiles(repo.home, { ".bundlebox/ledger.db": gunzipSync(stored("user-ledger.db.gz")) });
  Object.assign(repo.env, { BB_LANES_AGENT: undefined, BB_LANES_MAX_ATTEMPTS: undefined });

  expect((await repo.host()).config).toMatchObject(JSON.parse(stored("config.json").toString()));
  for (const [command, answer] of Object.entries(JSON.parse(stored("answers.json").toString())))
    expect(await repo.json(...command.split(" ")), command).toMatchObject(answer);
});

it("still has every command, flag and config key that it ever had, and lists each new one", async () => {
  const listed = fs.readFileSync(path.join(FIXTURES, "offers.txt"), "utf8").trim().split("\n");
  expect(await offers(), 'After adding one, run "npm run surface".').toEqual(listed);
});

it("has the public types that its report shows", () => {
  const advice = 'If the change breaks no program, run "npm run surface".';
  expect(typeReport(), advice).toBe(fs.readFileSync(path.join(FIXTURES, "types.txt"), "utf8"));
});
