import path from "node:path";
import { writeFiles } from "@bundlebox/testkit";
import { onTestFinished } from "vitest";

/** Serves the repository's console on loopback until `stop`, or the end of the test. */
export async function startConsole(repo, { port = 0, plugins = undefined } = {}) {
  const stopper = new AbortController();
  let announce;
  const announced = new Promise((resolve) => (announce = resolve));
  const onNotice = ({ text }) => /http:\S+/.test(text) && announce(/http:\S+/.exec(text)[0]);
  const host = await repo.host({ signal: stopper.signal, onNotice, plugins });
  const served = host.call("console serve", { port });
  const stop = async () => {
    stopper.abort();
    await served;
  };
  const url = await Promise.race([announced, served]);
  onTestFinished(stop);
  return { url, port: Number(new URL(url).port), host, stop };
}

/** A third party's plugin, from the source of each panel's function. */
export function panelPlugin(repo, panels: Record<string, string>): string {
  const folder = path.join(repo.home, "panels");
  const names = Object.keys(panels);
  const manifest = Object.fromEntries(
    names.map((name) => [name, { title: name, summary: name, entry: `./${name}.js` }]),
  );
  writeFiles(folder, {
    "package.json": { name: "panels", type: "module", bundlebox: { api: 1, panels: manifest } },
    ...Object.fromEntries(names.map((name) => [`${name}.js`, `export default ${panels[name]};`])),
  });
  return folder;
}

export function recordFinding(host, id: string, title: string, evidence = "Seen.") {
  const finding = {
    id,
    title,
    evidence,
    detector: "sample",
    severity: "high",
    precision: "exact",
    kind: "fix",
    path: "a.js",
    line: 1,
    status: "open",
    fileTokens: 1,
  };
  host.ledger.append("findings:.", "finding.seen", { root: ".", finding });
}
