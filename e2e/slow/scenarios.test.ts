import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import { createRequire } from "node:module";
import { describe, expect, it, onTestFinished } from "vitest";
import { bbRepo, BIN, evidenceOf } from "../support/bb.ts";
import { start } from "../support/processes.ts";
import { bookmarks, freePort, repoWithServices, seed } from "../support/running.ts";

const { resolve } = createRequire(import.meta.url);
const CODE = "src/bookmarks.js";
const redOf = ({ findings }) => findings.map(({ data }) => data.scenario);
const fixed = (repo) => repo.read(CODE).replace("delete(find(id).id)", "delete(read(user, id).id)");

/** The example, up, with its findings recorded. */
async function redExample() {
  const repo = await bookmarks();
  await seed(repo);
  expect((await repo.json("runbook", "up", "--wait", "--apply")).services).toMatchObject([{ state: "up" }]);
  const ran = await repo.json("cookbook", "run");
  const lane = async (edits) => {
    repo.agent(edits);
    await repo.bb("compile", "--max-units", "1");
    await repo.bb("route");
    const report = await repo.json("run", "--apply");
    return { ...report, ...report.lanes[0] };
  };
  return { repo, ran, lane };
}

describe("the bookmarks example", () => {
  it("goes from its PRD to three findings, and to a lane that is proven by rerunning one scenario", async () => {
    const { repo, ran, lane } = await redExample();
    expect(redOf(ran)).toEqual([
      "post-bookmarks-too-long-title",
      "patch-bookmarks-id",
      "delete-bookmarks-id-other",
    ]);
    expect(ran.findings[2].evidence).toMatch(
      /^Rule: Another user .* \(PRD.md:\d+\)[^]*authorization: \[masked\]/,
    );

    // The checkout's own server stays up with the bug, so only the lane's code can pass.
    const result = await lane({ [CODE]: fixed(repo) });
    expect(result).toMatchObject({ status: "proven" });
    expect(evidenceOf(result, "proves")[0]).toContain(
      "delete-bookmarks-id-other: fails on the base code, passes now",
    );
    expect(repo.read(`.bundlebox/var/runs/${result.runId}/${result.id}.prompt.md`)).toContain(
      "bookmarks.delete(find(id).id)",
    );
    expect(redOf(await repo.json("cookbook", "run"))).toHaveLength(3);

    await repo.bb("lanes", "take", result.id, "--apply");
    await repo.bb("runbook", "down", "--apply");
    await repo.bb("runbook", "up", "--wait", "--apply");
    await repo.bb("cookbook", "run");
    expect(redOf(await repo.json("findings", "--detector", "cookbook"))).toEqual([
      "post-bookmarks-too-long-title",
      "patch-bookmarks-id",
    ]);
  });

  it("has no red step once all three bugs are fixed", async () => {
    const repo = await bookmarks();
    await seed(repo);
    repo.write({
      [CODE]: fixed(repo).replace("length - 1 >", "length >").replace("unread || ", "unread ?? "),
    });
    expect(await repo.json("cookbook", "prove", "--apply")).toMatchObject({
      exitCode: 0,
      failed: 0,
      blocked: 0,
    });
    expect((await repo.json("runbook", "status")).services).toMatchObject([{ state: "down" }]);
  });

  it("proves no lane that weakens the scenario, or that breaks another", async () => {
    const { repo, ran, lane } = await redExample();
    const file = ran.findings[2].path;
    const weakened = { [file]: repo.read(file).replace('"status": 403', '"status_in": [204, 403]') };
    expect(await lane(weakened)).toMatchObject({ status: "failed", reason: "check-failed" });
    expect(await lane({ ...weakened, [CODE]: fixed(repo) })).toMatchObject({
      status: "unproven",
      reason: "tests-changed",
    });

    const broken = await lane({ [CODE]: fixed(repo).replace("Refusal(404", "Refusal(410") });
    expect(broken).toMatchObject({ status: "failed", reason: "regression" });
    expect(evidenceOf(broken, "blocks")[0]).toContain("get-bookmarks-id-missing");
  });

  it("starts no agent when the base's service does not come up", async () => {
    const { repo, lane } = await redExample();
    repo.commit({ "src/server.js": 'throw new Error("no database");\n' });
    const { exitCode, attempts, error } = await lane({ [CODE]: fixed(repo) });
    expect({ exitCode, attempts }).toEqual({ exitCode: 2, attempts: 0 });
    expect(error.message).toMatch(/cannot start on the base[^]*no database/);
  });

  it("has a gap filled by a lane, which only a valid scenario that covers it proves", async () => {
    const repo = await bookmarks();
    await repo.bb("genesis", "PRD.md");
    expect((await repo.json("genesis", "send", "the-page")).error.fix).toContain("Commit");
    await seed(repo);
    const send = async (expectations) => {
      const rule = "It must show an invitation to add a bookmark while the list is empty.";
      const scenario = { surface: "the-page", rule, steps: [{ do: "GET /", expect: expectations }] };
      repo.agent({ ".bundlebox/cookbook/prd/scenarios/01-the-page/invitation.json": scenario });
      return (await repo.json("genesis", "send", "the-page", "--run", "--spend", "--apply")).lanes[0];
    };
    expect(await send({ status: 200 })).toMatchObject({ status: "failed", reason: "check-failed" });
    const lane = await send({ contains_text: "Add your first bookmark" });
    expect(lane.status).toBe("proven");
    await repo.bb("lanes", "take", lane.id, "--apply");
    expect((await repo.json("genesis", "plan")).gaps.filter(({ surface }) => surface === "the-page")).toEqual(
      [],
    );
    expect(await repo.json("cookbook", "prove", "--only", "the-page", "--apply")).toMatchObject({
      passed: 3,
      failed: 0,
    });
  });
});

describe("json-server", () => {
  async function serve(data, document: string) {
    const port = await freePort();
    const cmd = `node ${JSON.stringify(resolve("json-server/lib/cli/bin.js"))} db.json --host 127.0.0.1 --port $PORT`;
    const repo = repoWithServices({
      "db.json": data,
      ".bundlebox/runbook/services.json": { services: [{ id: "api", cmd, port, health: "/db" }] },
    });
    await repo.bb("genesis", resolve(document), "--base", `http://127.0.0.1:${port}`);
    await repo.bb("runbook", "up", "--wait", "--apply");
    return { repo, ran: await repo.json("cookbook", "run") };
  }

  it("keeps what its own README says", async () => {
    const readme = "json-server/README.md";
    const data = JSON.parse(/```json\n([^`]+)/.exec(fs.readFileSync(resolve(readme), "utf8"))[1]);
    const { ran } = await serve(data, readme);
    expect(ran).toMatchObject({ exitCode: 0, passed: 5 });
  });

  it("differs from the public Petstore in the statuses of POST and DELETE", async () => {
    const { ran } = await serve(
      { pets: [{ id: 1, name: "Rex" }] },
      "@readme/oas-examples/3.0/yaml/petstore-expanded.yaml",
    );
    expect(ran.scenarios.map(({ id, steps }) => [id, steps.flatMap(({ reasons }) => reasons)[0]])).toEqual([
      ["get-pets", undefined],
      ["post-pets", "status: expected 200, got 201"],
      ["get-pets-id", undefined],
      ["delete-pets-id", "status: expected 204, got 200"],
    ]);
  });
});

it("speaks HTTPS to a server whose certificate is trusted, and sends nothing to one whose is not", async () => {
  const repo = bbRepo({ a: "" });
  const [cert, key] = [`${repo.home}/cert.pem`, `${repo.home}/key.pem`];
  const flags = "-x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(" ");
  execFileSync("openssl", ["req", ...flags, "-keyout", key, "-out", cert], { stdio: "ignore" });
  let requests = 0;
  const server = https.createServer(
    { cert: fs.readFileSync(cert), key: fs.readFileSync(key) },
    (_request, response) => response.end(String(++requests)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  await repo.bb("cookbook", "init", "--base", `https://127.0.0.1:${server.address().port}`);

  const run = (env) =>
    start(process.execPath, [BIN, "cookbook", "run"], { cwd: repo.root, env: { ...repo.env, ...env } }).done;
  expect(await run({})).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
  });
  expect(requests).toBe(0);
  expect(await run({ NODE_EXTRA_CA_CERTS: cert })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("1 step passed"),
  });
});
