// Starts a browser of our own, or attaches to one that the user names.
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { withTimeLimit } from "@bundlebox/lib-net";
import { findProgram } from "@bundlebox/lib-process";
import type { Browser } from "puppeteer-core";

const START_MS = 60_000;
const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export interface BrowserChoice {
  port?: number;
  browser?: string;
  timeout: number;
}

/** A browser that we started is gone afterwards, and one that we attached to is left running. */
export async function withBrowser<Result>(
  host: Host,
  choice: BrowserChoice,
  use: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await (choice.port ? attach(host, choice.port, choice.timeout) : launch(host, choice));
  try {
    return await use(browser);
  } finally {
    await (choice.port ? browser.disconnect() : browser.close());
  }
}

/** Puppeteer's own limits cover one call each, and it takes no signal for most. */
export function within<Result>(
  { signal }: Host,
  seconds: number,
  work: Promise<Result>,
): Promise<Result | "late"> {
  return new Promise((resolve, reject) => {
    const interrupt = (): void => reject(signal.reason);
    const timer = setTimeout(resolve, seconds * 1000, "late");
    signal.addEventListener("abort", interrupt);
    if (signal.aborted) interrupt();
    void work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", interrupt);
    });
  });
}

async function launch({ env, signal }: Host, { browser: named }: BrowserChoice): Promise<Browser> {
  const executablePath = (named ? [named] : PROGRAMS).map((name) => findProgram(name, env)).find(Boolean);
  if (!executablePath)
    throw new UserError(
      named ? `${named} is not a program.` : "No Chromium or Chrome is on PATH.",
      "Install one, give its path as --browser, or attach to a running one with --port.",
    );
  const { launch: start } = await import("puppeteer-core");
  signal.throwIfAborted();
  try {
    return await start({
      executablePath,
      env,
      args: [
        "--disable-component-update",
        "--disable-quic",
        // Chromium will not start as root with its sandbox on.
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
      defaultViewport: null,
      timeout: START_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (cause) {
    const message = `${executablePath} did not start: ${messageOf(cause).split("\n\nTROUBLESHOOTING")[0]?.trim()}`;
    throw new UserError(message, "Try another with --browser.", { cause });
  }
}

async function attach(host: Host, port: number, seconds: number): Promise<Browser> {
  const { connect } = await import("puppeteer-core");
  try {
    const signal = withTimeLimit(host.signal, seconds * 1000);
    const version = await fetch(`http://127.0.0.1:${port}/json/version`, { signal, redirect: "error" });
    const { webSocketDebuggerUrl } = (await version.json()) as { webSocketDebuggerUrl: string };
    // Only the path is taken from the answer, so that it cannot send us to another host.
    const browserWSEndpoint = `ws://127.0.0.1:${port}${new URL(webSocketDebuggerUrl).pathname}`;
    return await connect({
      browserWSEndpoint,
      defaultViewport: null,
      protocolTimeout: seconds * 1000 + START_MS,
    });
  } catch (cause) {
    throw new UserError(
      `No browser answers on port ${port}.`,
      `Start one with --remote-debugging-port=${port} and a --user-data-dir, or leave out --port.`,
      { cause },
    );
  }
}
