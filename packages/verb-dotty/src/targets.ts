import type { Command } from "@bundlebox/core";
import { maskData } from "@bundlebox/lib-secrets";
import { table } from "@bundlebox/lib-text";
import { withBrowser } from "./browser.ts";
import { port, timeout } from "./inputs.ts";

const input = { port: { ...port, required: true }, timeout } as const;

const command: Command<typeof input, { port: number; tabs: { title: string; url: string }[] }> = {
  effect: "exec",
  input,

  run: (flags, host) =>
    withBrowser(host, flags, async (browser) => {
      // The browser answers this itself, so a tab that hangs is listed too.
      const { targetInfos } = await (await browser.target().createCDPSession()).send("Target.getTargets");
      const tabs = targetInfos.flatMap(({ type, title, url }) => (type === "page" ? { title, url } : []));
      return { port: flags.port, tabs: maskData(tabs) };
    }),
  render: ({ tabs }) => table(tabs.map(({ title, url }) => [title, url])) || "No tab is open.",
  next: ({ port: attached }) => `dotty shot --port ${attached}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "dotty targets": typeof command;
  }
}
