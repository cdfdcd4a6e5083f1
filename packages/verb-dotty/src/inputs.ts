import type { InputOf } from "@bundlebox/core";

export const port = {
  type: "integer",
  min: 1,
  max: 65_535,
  summary: "Attach to the browser with this debugging port on loopback",
} as const;

export const timeout = {
  type: "number",
  default: 8,
  min: 0.1,
  max: 300,
  summary: "Seconds to wait for the page",
} as const;

export const screen = {
  url: { type: "string", summary: "The address or HTML file to open" },
  port,
  tab: {
    type: "string",
    summary: "With --port, the tab whose address or title holds this; by default, the visible one",
  },
  browser: { type: "string", summary: "The browser to start; by default, the Chromium or Chrome on PATH" },
  label: { type: "string", default: "page", summary: "The name of the saved files" },
  waitFor: { type: "string", summary: "Wait for this text; by default, for any" },
  timeout,
  viewport: { type: "string", default: "1280x800", summary: "The size of the page that --url opens" },
  fullPage: { type: "boolean", default: false, summary: "Take in what is below the fold" },
} as const;

export type ScreenInput = InputOf<typeof screen>;
