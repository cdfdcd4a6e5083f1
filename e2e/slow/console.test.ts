import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { bbRepo } from "../support/bb.ts";
import { writeSession } from "../support/claude-session.ts";
import { panelPlugin, recordFinding, startConsole } from "../support/console.ts";

const MARKUP = `</script><img src=x onerror="document.title='ran'"><b>bold</b> &amp;`;

let browser;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  });
});
afterAll(() => browser?.close());

async function open(url: string, options = {}) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const [requests, faults] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(url);
  const panel = (name: string) => page.getByRole("region", { name, exact: true });
  const linkIs = (state: string) => page.locator("#link", { hasText: state }).waitFor();
  return { page, requests, faults, panel, linkIs };
}

const plainRepo = () => bbRepo({ "a.js": "" });

it("shows a scan and a session as they happen, and loads nothing from elsewhere", async () => {
  const repo = plainRepo();
  const { url } = await startConsole(repo);
  const { panel, linkIs, requests, faults } = await open(url);
  await linkIs("live");
  await panel("Findings").getByText("Nothing has been scanned yet").waitFor();

  repo.commit({ "a.txt": "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n" });
  await repo.bb("scan", "--only", "merge-markers");
  await panel("Findings").getByText("a.txt:1").waitFor();
  writeSession(repo, "just-now");
  await panel("Sessions").getByRole("cell", { name: "just-now", exact: true }).waitFor();
  expect([requests, faults]).toEqual([[url, `${url}api/stream`], []]);
});

it("keeps its data when the server goes, catches up when it is back, and polls without a stream", async () => {
  const repo = plainRepo();
  const first = await startConsole(repo);
  recordFinding(first.host, "one", "Seen before");
  const { page, panel, linkIs } = await open(first.url);
  await panel("Findings").getByText("Seen before").waitFor();

  await first.stop();
  await linkIs("reconnecting");
  expect(await page.getByRole("alert").textContent()).toContain("may be out of date");
  expect(await panel("Findings").getByText("Seen before").isVisible()).toBe(true);

  recordFinding(first.host, "two", "Seen meanwhile");
  await page.route("**/api/stream", (route) => route.abort());
  await startConsole(repo, { port: first.port });
  await linkIs("polling");
  await panel("Findings").getByText("Seen meanwhile").waitFor();
  await page.unrouteAll();
  await linkIs("live");
  expect(await page.getByRole("alert").count()).toBe(0);
});

it.for(["live", "static"])("shows markup in a finding as text: %s", async (link) => {
  const repo = plainRepo();
  const { url, host } = await startConsole(repo);
  recordFinding(host, "one", MARKUP, MARKUP);
  const isSaved = link === "static";
  const address = isSaved ? pathToFileURL((await repo.json("console", "build")).file).href : url;
  const { page, panel, linkIs, requests, faults } = await open(address, { offline: isSaved });
  await linkIs(link);
  await panel("Findings")
    .getByRole("button", { name: /^Details of/ })
    .click();
  expect(await panel("Findings").getByText(MARKUP, { exact: true }).count()).toBe(2);
  expect(await page.locator("img, main td b").count()).toBe(0);
  await expect.poll(() => page.title(), { timeout: 60_000 }).toBe("repo · bb console");
  expect([requests, faults]).toEqual([isSaved ? [address] : [url, `${url}api/stream`], []]);
});

it("pages, sorts and filters 10,000 sessions by keyboard, and keeps the place through an update", async () => {
  const repo = plainRepo();
  const start = Date.now() - 10_000 * 60_000;
  for (let n = 0; n < 10_000; n++)
    writeSession(repo, `s-${n}`, n === 4321 ? [{}, {}] : [{}], start + n * 60_000);
  const { page, panel, faults } = await open((await startConsole(repo)).url);
  const sessions = panel("Sessions");
  const firstIs = (id: string) =>
    sessions.locator("tbody tr:first-child").getByText(id, { exact: true }).waitFor();

  await sessions.getByText("1–10 of 10,000").waitFor();
  await firstIs("s-9999");
  expect(await page.locator("*").count()).toBeLessThan(2000);
  await sessions.getByRole("button", { name: "Next" }).press("Enter");
  await firstIs("s-9989");
  await sessions.getByRole("button", { name: "Output" }).press("Space");
  await firstIs("s-4321");
  await sessions.getByRole("searchbox").pressSequentially("s-777");
  await sessions.getByText("1–10 of 11").waitFor();

  writeSession(repo, "s-777-new");
  await sessions.getByText("1–10 of 12").waitFor();
  expect(await page.evaluate(() => document.activeElement.value)).toBe("s-777");
  expect(faults).toEqual([]);
});

it("draws a third party's blocks beside one that is ill-formed, in either theme and on a phone", async () => {
  const repo = plainRepo();
  const long = "word".repeat(60);
  const blocks = [
    { type: "figures", figures: [{ label: long, value: null }] },
    {
      type: "chart",
      format: "usd",
      times: ["2026-01-01", "2026-01-02"],
      series: [{ label: "Spent", values: [1, 3] }],
    },
    { type: "meter", label: "Used", value: 1, max: 4 },
    { type: "tree", nodes: [{ label: long, children: [{ label: "Leaf" }] }] },
    {
      type: "table",
      columns: Array.from({ length: 12 }, () => ({ label: "Wide column" })),
      rows: [{ key: "a", cells: [long] }],
    },
    { type: "code", text: long },
  ];
  const plugin = panelPlugin(repo, {
    sound: `() => ${JSON.stringify(blocks)}`,
    odd: '() => [{ type: "table" }]',
  });
  const { url } = await startConsole(repo, { plugins: [plugin] });
  const { page, panel } = await open(url, {
    viewport: { width: 360, height: 700 },
    colorScheme: "dark",
    timezoneId: "America/Los_Angeles",
  });
  await panel("odd").getByText("This panel failed").waitFor();
  await panel("sound").getByText("25%").waitFor();
  await panel("sound")
    .getByRole("group", { name: /arrow keys/ })
    .press("ArrowLeft");
  await panel("sound").getByText("Jan 2 $3.00").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const redness = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await redness()).toBeLessThan(50);
  await page.getByRole("button", { name: /light and dark/ }).press("Enter");
  expect(await redness()).toBeGreaterThan(200);
});
