// Opens or finds the page to look at, and listens to its errors.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Host, messageOf, UserError } from "@bundlebox/core";
import { checkId } from "@bundlebox/lib-form";
import { httpUrl, isLoopback } from "@bundlebox/lib-net";
import { maskSecrets } from "@bundlebox/lib-secrets";
import type { Browser, Page } from "puppeteer-core";
import { withBrowser, within } from "./browser.ts";
import { listenForErrors, type PageErrors } from "./errors.ts";
import type { ScreenInput } from "./inputs.ts";

export interface OpenPage {
  page: Page;
  errors: PageErrors;
  reload(): Promise<void>;
}

export async function withPage<Result>(
  host: Host,
  input: ScreenInput,
  use: (open: OpenPage) => Promise<Result>,
): Promise<Result> {
  checkId(input.label);
  const url = input.url === undefined ? undefined : addressOf(host, input.url);
  const [width = 0, height = 0] = /^(\d{2,4})x(\d{2,4})$/.exec(input.viewport)?.slice(1).map(Number) ?? [];
  if (!width || !height)
    throw new UserError(`--viewport is "${input.viewport}".`, "Give a size such as 390x844.");
  if (!url && !input.port)
    throw new UserError("No page was named.", "Give --url, or --port to look at a running browser's tab.");
  if (url && input.tab) throw new UserError("Both --url and --tab were given.", "Give one of them.");
  // Fails now, and not after the command has run, if there is nowhere to save.
  host.outFolder("dotty");

  return withBrowser(host, input, async (browser) => {
    const page = url ? await browser.newPage() : await findTab(host, browser, input);
    const load = (going: Promise<unknown>): Promise<void> =>
      loaded(host, going, url?.href ?? page.url(), input.timeout);
    // An image or a font that never comes is no reason to see nothing.
    const until = { waitUntil: "domcontentloaded", timeout: 0 } as const;
    try {
      const session = await page.createCDPSession();
      const errors = await listenForErrors(session);
      if (url) {
        page.on("dialog", (dialog) => void dialog.dismiss().catch(() => {}));
        await page.setViewport({ width, height });
        // A development server's certificate is its own. In the user's browser, that is theirs to accept.
        if (!input.port && isLoopback(url))
          await session.send("Security.setIgnoreCertificateErrors", { ignore: true });
        await load(page.goto(url.href, until));
      }
      return await use({ page, errors, reload: () => load(page.reload(until)) });
    } finally {
      if (url && input.port) await page.close().catch(() => {});
    }
  });
}

async function loaded(host: Host, going: Promise<unknown>, address: string, seconds: number): Promise<void> {
  const name = maskSecrets(address);
  const ended = await within(host, seconds, going).catch((cause: unknown) => {
    const reason = /net::\w+/.exec(messageOf(cause))?.[0] ?? messageOf(cause);
    throw new UserError(`${name} did not load: ${reason}.`, "Check the address, and that its server is up.", {
      cause,
    });
  });
  if (ended === "late")
    throw new UserError(`${name} did not load in ${seconds} s.`, "Check its server, or raise --timeout.");
}

function addressOf({ cwd }: Host, text: string): URL {
  const url =
    httpUrl(text) ??
    (/^(?:localhost|127[\d.]+)(?:[:/]|$)/.test(text) ? httpUrl(`http://${text}`) : undefined);
  if (url) return url;
  if (text.startsWith("file://") && URL.canParse(text)) return new URL(text);
  if (fs.existsSync(path.resolve(cwd, text))) return pathToFileURL(path.resolve(cwd, text));
  throw new UserError(
    `"${maskSecrets(text)}" is neither an HTTP address nor a file.`,
    "Give one such as http://localhost:3000/.",
  );
}

async function findTab(host: Host, browser: Browser, { tab, timeout }: ScreenInput): Promise<Page> {
  const look = async (page: Page) => ({
    page,
    name: `${page.url()} ${await page.title()}`,
    isVisible: (await page.evaluate("document.visibilityState")) === "visible",
  });
  const tabs = await within(
    host,
    timeout,
    browser.pages().then((pages) => Promise.all(pages.map(look))),
  );
  if (tabs === "late")
    throw new UserError(`A tab did not answer in ${timeout} s.`, "Close any dialog in it, or give --url.");
  const fitting = tabs.filter(({ page, name }) =>
    tab ? name.includes(tab) : !/^(?:about|chrome|devtools):/.test(page.url()),
  );
  const page = (fitting.find(({ isVisible }) => isVisible) ?? fitting[0])?.page;
  if (!page)
    throw new UserError(
      tab ? `No tab holds "${tab}".` : "The browser has no page open.",
      `List them with "${host.bin} dotty targets", or give --url.`,
    );
  // A hidden tab paints nothing.
  await page.bringToFront();
  return page;
}
