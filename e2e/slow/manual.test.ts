// Runs every command in the manual's shell blocks, page by page, in a copy of an example with a scripted agent.
import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { matchCommand, parseGlobals, parseInput } from "../../packages/lib-cli/src/internal.ts";
import { blockLinesOf, inlineCommandsOf, openShell, PAGES } from "../support/manual.ts";
import { example, setUpPage } from "../support/manual-settings.ts";
import { inTerminal } from "../support/terminal.ts";

/** Every other command must exit 0. */
const EXIT_CODES: [RegExp, number][] = [
  // Each is shown something that is wrong.
  [/^ruff check|^bb cookbook run/, 1],
  // Ctrl-C is how they end.
  [/^bb (?:console|gateway)$/, 130],
];

/** What each server says once it is ready. It serves until the end of its page. */
const SERVERS: [RegExp, RegExp][] = [
  [/^bb console$/, /http:\/\/127\.0\.0\.1:\d+/],
  [/^bb gateway$/, /listening as @/],
  [/^bb worker --repo/, /Serving/],
];
const PROMPTS = /^bb chat(?: --tape \S+)?$/;
/** Steps that a page gives in its sentences. */
const STEPS = { "chat.md": /^bb gateway$|^bb onboard set telegram/ };

const lookUp = (table, line: string) => table.find(([command]) => command.test(line))?.[1];

const untilSaid = ({ output }, words: RegExp) =>
  expect.poll(() => output.stderr, { timeout: 60_000 }).toMatch(words);

const commandsOf = (page: string) => [
  ...blockLinesOf(page),
  ...new Set(inlineCommandsOf(page).filter((line) => STEPS[page]?.test(line))),
];

it.for(PAGES.filter((page) => commandsOf(page).length > 0))("runs the commands of %s", async (page, test) => {
  const commands = commandsOf(page);
  test.skip(
    commands.some((line) => line.startsWith("ruff ")) && spawnSync("ruff").error !== undefined,
    "needs ruff",
  );
  const { repo, realValues } = await setUpPage(page);
  const type = openShell(repo);
  const withRealValues = (line: string) =>
    Object.entries(realValues).reduce((text, [shown, real]) => text.replaceAll(shown, real), line);
  const expectExit = (line: string, { exitCode, stdout, stderr }) => {
    expect.soft(exitCode, `${line}\n${stdout}${stderr}`).toBe(lookUp(EXIT_CODES, line) ?? 0);
  };

  const servers = [];
  for (const line of commands) {
    const ready = lookUp(SERVERS, line);
    if (ready) {
      const server = type(withRealValues(`exec ${line}`));
      await untilSaid(server, ready);
      servers.push({ line, ...server });
    } else if (PROMPTS.test(line)) {
      const terminal = inTerminal(repo, withRealValues(line).slice("bb ".length));
      await terminal.shows("> ");
      terminal.type("\u0004");
      expectExit(line, await terminal.done);
    } else expectExit(line, await type(withRealValues(line)).done);
  }
  for (const { line, child, done } of servers) {
    child.kill("SIGINT");
    expectExit(line, await done);
  }
});

it("names only commands and flags that exist, in its sentences too", async () => {
  const host = await example("shop").host();
  const faults: string[] = [];
  let checked = 0;
  for (const page of ["../README.md", ...PAGES]) {
    const inBlocks = blockLinesOf(page).filter((line) => line.startsWith("bb "));
    for (const line of [...inlineCommandsOf(page), ...inBlocks]) {
      const words = line
        .replace(/ [|>&].*| -- .*/, "")
        .replaceAll(/"[^"]*"/g, "text")
        .replaceAll(/[[\]]/g, "")
        .split(/\s+/)
        .slice(1);
      if (/^(?:completion|shop|--help)/.test(words[0])) continue;
      try {
        const { name } = matchCommand(host, parseGlobals(words).words);
        const flags = words.filter((word) => word.startsWith("--")).flatMap((flag) => [flag, "1"]);
        parseInput(host, await host.load("commands", name), flags, flags.length);
        checked++;
      } catch (error) {
        faults.push(`${page}: ${line}: ${error.message}`);
      }
    }
  }
  expect([faults, checked > 200]).toEqual([[], true]);
});
