// One look at a page: its picture, its rows and its errors.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Host, UserError, type View } from "@bundlebox/core";
import { replaceFile } from "@bundlebox/lib-files";
import { maskData } from "@bundlebox/lib-secrets";
import { count, indent } from "@bundlebox/lib-text";
import { within } from "./browser.ts";
import type { PageError } from "./errors.ts";
import type { ScreenInput } from "./inputs.ts";
import type { OpenPage } from "./page.ts";
import { type Row, rowsOf } from "./rows.ts";

/** Pages that poll never fall quiet, so this is all the time that they get. */
const QUIET = { idleTime: 200, timeout: 2000 };
/** Added to `--timeout`, for painting and reading a page that is ready. */
const CAPTURE_SECONDS = 10;
const POLL_MS = 100;
/** Of 255. Smoothing leaves this much of text that has the colour of its ground. */
const UNSEEN = 2;
const TALLEST = 16_384;
const LINES_SHOWN = 100;

export interface Frame {
  url: string;
  title: string;
  /** The picture, relative to the checkout. The same name with .json holds this object. */
  png: string;
  /** Every pixel has one colour. */
  blank: boolean;
  /** The text of `--wait-for`, if it never came. */
  missingText: string | null;
  rows: Row[];
  errors: PageError[];
}

export async function takeFrame(
  host: Host,
  open: OpenPage,
  input: ScreenInput,
  name: string,
): Promise<Frame> {
  const taken = await within(host, input.timeout + CAPTURE_SECONDS, capture(open, input));
  if (taken === "late")
    throw new UserError(
      "The page has stopped responding.",
      "Look for a script that never ends, or an open dialog.",
    );
  const { picture, ...seen } = taken;
  const file = path.join(host.outFolder("dotty"), name);
  const frame: Frame = {
    ...maskData(seen),
    png: path.relative(host.root, `${file}.png`).replaceAll("\\", "/"),
    blank: await isOneColour(picture),
    errors: open.errors.take(),
  };
  replaceFile(`${file}.png`, picture);
  replaceFile(`${file}.json`, `${JSON.stringify({ version: 1, ...frame }, null, 2)}\n`);
  return frame;
}

async function capture(
  { page }: OpenPage,
  { waitFor, timeout, fullPage }: ScreenInput,
): Promise<Pick<Frame, "url" | "title" | "rows" | "missingText"> & { picture: Uint8Array }> {
  // The rows, unlike innerText, take in frames and shadow roots, and no policy of the page's can forbid them.
  const readRows = async (): Promise<Row[]> =>
    rowsOf(await page.accessibility.snapshot({ includeIframes: true }));
  const shows = (rows: Row[]): boolean =>
    waitFor === undefined
      ? rows.length > 0
      : squeezed(rows.map(({ name, value = "" }) => name + value).join("")).includes(squeezed(waitFor));
  // A page that is on its way to another has no tree for a moment.
  for (
    const end = Date.now() + timeout * 1000;
    Date.now() < end && !page.isClosed() && page.browser().connected;
  ) {
    if (shows(await readRows().catch(() => []))) break;
    await sleep(POLL_MS);
  }
  await page.waitForNetworkIdle(QUIET).catch(() => {});

  const rows = await readRows();
  const extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
  const [width = 0, height = 0] = fullPage ? ((await page.evaluate(extent)) as number[]) : [];
  const clip = fullPage
    ? { x: 0, y: 0, width: Math.min(width, TALLEST / 4), height: Math.min(height, TALLEST) }
    : undefined;
  return {
    url: page.url(),
    title: await page.title(),
    rows,
    missingText: waitFor === undefined || shows(rows) ? null : waitFor,
    picture: await page.screenshot({ clip }),
  };
}

/** Markup splits a sentence into rows, and the spaces between them are lost. */
const squeezed = (text: string): string => text.replaceAll(/\s/g, "");

async function isOneColour(picture: Uint8Array): Promise<boolean> {
  const { PNG } = (await import("pngjs")).default;
  const { data } = PNG.sync.read(Buffer.from(picture));
  for (let at = 4; at < data.length; at++)
    if (Math.abs((data[at] ?? 0) - (data[at % 4] ?? 0)) > UNSEEN) return false;
  return true;
}

export const isRed = ({ blank, missingText }: Frame): boolean => blank || missingText !== null;

export function describeFaults({ blank, missingText, errors }: Frame, view: View): string[] {
  const lines = errors.map(({ text, count: times }) => (times > 1 ? `${text} ×${times}` : text));
  return [
    ...(blank ? [`${view.bad("BLANK")}: the frame is one colour.`] : []),
    ...(missingText === null ? [] : [view.bad(`${JSON.stringify(missingText)} did not appear.`)]),
    ...(errors.length > 0 ? [`${view.warn("Console errors")}\n${indent(lines.join("\n"))}`] : []),
  ];
}

export function someLines(lines: string[]): string {
  const more = lines.length - LINES_SHOWN;
  return [
    ...lines.slice(0, LINES_SHOWN),
    ...(more > 0 ? [`And ${count(more, "more row")}, which --json gives.`] : []),
  ].join("\n");
}
