import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";

const plugins = ["..", "../../verb-cookbook"].map((folder) =>
  fileURLToPath(new URL(folder, import.meta.url)),
);

export function genesis(files = {}) {
  const repo = testRepo(files, { plugins });
  const json = async (...argv: string[]) => {
    const { exitCode, stdout } = await repo.bb("--json", ...argv);
    return { exitCode, ...JSON.parse(stdout) };
  };
  const read = (file: string) => fs.readFileSync(path.join(repo.root, file), "utf8");
  return Object.assign(repo, { json, read });
}

/** Reads a document. `routes` has each capability by id, and `seeds` each scenario. */
export async function worldOf(document: string | Uint8Array | object, name = "app.md") {
  const repo = genesis();
  repo.write({ [name]: document });
  const result = await repo.json("genesis", name);
  if (result.error) return { repo, ...result };
  const seeds = result.seeded.map((file) => JSON.parse(repo.read(file)));
  return {
    repo,
    ...result,
    ...result.world,
    routes: Object.fromEntries(result.world.capabilities.map((each) => [each.id, each])),
    seeds: Object.fromEntries(seeds.map((each) => [each.id, each])),
    problems: (await repo.json("cookbook", "check")).problems,
  };
}

/** Each route's refusals, as "when field status". */
export function refusalsOf({ capabilities }) {
  return Object.fromEntries(
    capabilities.map(({ id, refusals }) => [
      id,
      refusals.map(({ when, field, length, status }) =>
        [when, field, length, ...status].filter(Boolean).join(" "),
      ),
    ]),
  );
}

export const NOTES = `# Notes app

As a writer, I keep notes. Requests carry \`Authorization: Bearer TOKEN\`.

## Notes

- \`POST /notes\` with \`{"title": "Milk"}\` answers 201 with \`{"id": 1, "title": "Milk"}\`.
  An empty title is refused with 400.
- \`GET /notes/:id\` answers 200, or 404 for an unknown id.
- \`DELETE /notes/:id\` answers 204. Another user gets 403.

A note must never be lost.

## Teams

\`POST /teams/:id/invite\` sends an invitation.
`;
