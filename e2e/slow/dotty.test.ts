import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { testRepo } from "@bundlebox/testkit";
import { expect, it, onTestFinished } from "vitest";
import { endTree, listTree, TAG_VARIABLE } from "../../packages/lib-process/src/index.ts";

const FORM = `<title>Checkout</title><h1>Your order</h1>
<label>Name <input required value="Ann"></label>
<input aria-label="PIN" type="password" value="plain-sailing" aria-invalid="true">
<input aria-label="Gift" type="checkbox" checked><button disabled>Pay</button>
<details><summary>More</summary>Folded away</details><p hidden>Never shown</p>
<iframe srcdoc="<a href='#'>Terms</a>"></iframe><img src="/missing.png" alt="Logo">
<script>alert("hello"); console.error("no stock", 3); console.error("no stock", 3); console.log("fine"); null.x</script>`;

/** Serves the repository's files. It leaves /hang unanswered. */
async function site(files) {
  const repo = testRepo(files, {
    plugins: [fileURLToPath(new URL("../../packages/verb-dotty", import.meta.url))],
  });
  const tag = (repo.env[TAG_VARIABLE] = `${crypto.randomUUID()}/`);
  const server = http.createServer(({ url }, response) => {
    const file = path.join(repo.root, url);
    if (url === "/hang") return;
    if (fs.existsSync(file)) response.setHeader("content-type", "text/html").end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(() => Promise.all([close(), endTree(tag)]).then(() => {}));
  const dotty = async (...argv: string[]) => {
    const { exitCode, stdout } = await repo.bb("--json", "dotty", ...argv);
    return { code: exitCode, ...JSON.parse(stdout) };
  };
  return {
    repo,
    dotty,
    close,
    tag,
    base: `http://127.0.0.1:${server.address().port}`,
    port: server.address().port,
  };
}

const PATIENT = ["--timeout", "60"];

it("saves a picture, the rows and the console's errors, and leaves no browser", async () => {
  const { repo, dotty, base, tag } = await site({ "form.html": FORM });
  const frame = await dotty(
    "shot",
    "cart",
    "--url",
    `${base}/form.html`,
    "--viewport",
    "390x600",
    "--wait-for",
    "Terms",
    ...PATIENT,
  );
  expect(frame).toMatchObject({
    code: 0,
    title: "Checkout",
    blank: false,
    png: ".bundlebox/out/dotty/cart.png",
  });
  expect(frame.rows).toEqual(
    expect.arrayContaining([
      { role: "heading", name: "Your order" },
      { role: "textbox", name: "Name", value: "Ann", required: true },
      expect.objectContaining({ name: "PIN", invalid: "true" }),
      { role: "checkbox", name: "Gift", checked: true },
      { role: "button", name: "Pay", disabled: true },
      expect.objectContaining({ name: "More", expanded: false }),
      { role: "link", name: "Terms" },
    ]),
  );
  expect(JSON.stringify(frame)).not.toMatch(/plain-sailing|Never shown|Folded away/);
  expect(frame.errors.map(({ text, count }) => `${count} ${text}`).toSorted()).toEqual([
    expect.stringMatching(/^1 Failed to load resource.*404.*missing\.png/),
    expect.stringMatching(/^1 Uncaught TypeError.*form\.html:7/),
    "2 no stock 3",
  ]);
  const png = fs.readFileSync(path.join(repo.root, frame.png));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([390, 600]);
  expect(repo.git("status", "--porcelain")).toBe("");
  await expect.poll(() => listTree(tag), { timeout: 30_000 }).toEqual([]);
});

it("calls a frame of one colour BLANK, whatever its markup holds, but not one with a single dot", async () => {
  const page = '<body style="background:#123;color:#123">Unseen';
  const { repo, dotty } = await site({
    "a.html": page,
    "b.html": `${page}<div style="width:1px;height:1px;margin-top:2000px;background:red">`,
  });
  expect(await repo.bb("dotty", "shot", "--url", "a.html", ...PATIENT)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("BLANK"),
  });
  expect(await dotty("shot", "--url", "b.html", "--full-page", ...PATIENT)).toMatchObject({
    code: 0,
    blank: false,
  });
});

it("waits for a page that draws itself late, and is red when the text never comes", async () => {
  const { dotty, base } = await site({
    "late.html":
      '<img src="/hang" alt=""><body><script>setTimeout(() => (document.body.innerHTML = "All <b>done</b>"), 3000)</script>',
    "still.html": "Still",
  });
  expect(
    await dotty("shot", "--url", `${base}/late.html`, "--wait-for", "All done", ...PATIENT),
  ).toMatchObject({ code: 0, missingText: null });
  expect(await dotty("shot", "--url", `${base}/still.html`, "--wait-for", "Never")).toMatchObject({
    code: 1,
    missingText: "Never",
  });
});

it("gives what a command changed", async () => {
  const { dotty, base } = await site({
    "list.html": "<p>Tea</p><button disabled>Pay</button><script>console.error('old')</script>",
    "next.html": "<button>Pay</button><p>Tea</p><p>Tea</p><script>console.error('new')</script>",
  });
  const flags = ["--url", `${base}/list.html`, "--reload", ...PATIENT];
  expect(await dotty("during", ...flags, "--", "cp next.html list.html; exit 4")).toMatchObject({
    code: 1,
    exitCode: 4,
    removed: [{ name: "Pay", disabled: true }],
    added: [
      { role: "button", name: "Pay" },
      { role: "text", name: "Tea" },
    ],
    after: { errors: [{ text: "new" }] },
  });
});

it("names a server that hangs or is dead, a page that spins, and a port that is no browser's", async () => {
  const { dotty, base, port, close, tag } = await site({
    "spin.html": "Hi<script>onload = () => setTimeout(() => { for (;;); })</script>",
  });
  const causeOf = async (...flags) => (await dotty("shot", ...flags)).error.message;
  expect(await causeOf("--url", `${base}/hang`, "--timeout", "1")).toContain("did not load in 1 s");
  expect(await causeOf("--url", `${base}/spin.html`, "--timeout", "4")).toMatch(
    /stopped responding|did not load in/,
  );
  expect(await causeOf("--port", `${port}`)).toContain("No browser answers");
  await close();
  expect(await causeOf("--url", base, ...PATIENT)).toContain("ERR_CONNECTION_REFUSED");
  await expect.poll(() => listTree(tag), { timeout: 30_000 }).toEqual([]);
});

it("attaches to a running browser, sees errors from before, and leaves its tabs as they were", async () => {
  const { repo, dotty, base } = await site({
    "a.html": "<title>First</title>One<script>console.error('early')</script>",
    "b.html": "Two",
  });
  const profile = path.join(repo.home, "profile");
  const flags =
    "--headless --remote-debugging-port=0 --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic";
  const sandbox = process.getuid() === 0 ? ["--no-sandbox"] : [];
  const browser = spawn(
    "chromium",
    [...flags.split(" "), ...sandbox, `--user-data-dir=${profile}`, `${base}/a.html`],
    {
      env: repo.env,
      stdio: "ignore",
      detached: true,
    },
  );
  onTestFinished(() => endTree(repo.env[TAG_VARIABLE], browser.pid));
  const portOf = () => fs.readFileSync(path.join(profile, "DevToolsActivePort"), "utf8").split("\n")[0];
  await expect.poll(portOf, { timeout: 60_000 }).toMatch(/^\d+$/);
  const attached = ["--port", portOf(), ...PATIENT];
  const tabs = async () => (await dotty("targets", ...attached)).tabs;
  await expect.poll(tabs, { timeout: 60_000 }).toEqual([{ title: "First", url: `${base}/a.html` }]);

  expect(await dotty("shot", ...attached)).toMatchObject({
    rows: [{ name: "One" }],
    errors: [{ text: "early" }],
  });
  expect(await dotty("shot", "--url", `${base}/b.html`, ...attached)).toMatchObject({
    rows: [{ name: "Two" }],
  });
  expect((await dotty("shot", "--tab", "Third", ...attached)).error.message).toBe('No tab holds "Third".');
  await expect.poll(tabs, { timeout: 60_000 }).toHaveLength(1);
});
