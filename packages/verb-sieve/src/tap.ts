import fs from "node:fs";
import path from "node:path";
import type { AgentTap } from "@bundlebox/core";
import { fingerprint, readData, removeDayOld, replaceFile } from "@bundlebox/lib-files";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { stripControls } from "@bundlebox/lib-text";
import { sift } from "./sift.ts";
import { whySpared } from "./spared.ts";

export default ((event, { agent, config, stateFolder }) => {
  const folder = stateFolder("sieve");
  const lastFile = path.join(
    folder,
    `${fingerprint(JSON.stringify([agent, event.session, event.actor]))}.last`,
  );
  if (event.type !== "after-tool") {
    fs.rmSync(lastFile, { force: true });
    return void removeDayOld(folder);
  }
  const { tool, call, output } = event;
  if (!output || !event.accepts.includes("replace") || whySpared(tool, call, config.sieve.tools))
    return undefined;

  const content = fingerprint(output);
  const last = readData<Record<string, string>>(lastFile) ?? {};
  replaceFile(lastFile, JSON.stringify({ ...last, [tool]: content }));
  const spill = (): string => {
    const file = path.join(folder, `${content}.txt`);
    removeDayOld(folder);
    // Colour codes come off first, or they could split a secret from its name.
    replaceFile(file, maskSecrets(stripControls(output)));
    return file;
  };
  const sifted = sift({ output, settings: config.sieve, isRepeat: last[tool] === content, spill });
  return sifted && { type: "replace", text: sifted.text };
}) satisfies AgentTap;
