// Counts a session as it ends, so that its totals outlive its transcript even if no report is ever asked for.
import fs from "node:fs";
import path from "node:path";
import type { AgentTap } from "@bundlebox/core";
import { plainView, stripControls } from "@bundlebox/lib-text";
import { openUsage } from "@bundlebox/lib-usage";

/** The agent waits for its hook. A history that takes longer to read is taken up again at the next end. */
const LONGEST_READING_MS = 4000;

export default (async ({ session: id }, context) => {
  const { agent, bin } = context;
  const host = await context.host();
  if (!host.list("adapters").some(({ name, transcripts }) => name === agent && transcripts)) return undefined;
  const signal = AbortSignal.timeout(LONGEST_READING_MS);
  const usage = openUsage({ ...host, signal });
  try {
    await usage.update();
    if (usage.sessions({ agent, session: id }).length === 0) return undefined;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    usage.close();
  }
  const view = plainView(bin);
  const bill = (await host.load("commands", "session")).render(
    await host.call("session", { id, agent }),
    view,
  );
  const file = path.join(host.outFolder(), "bill.txt");
  // A cloned repository could hold a link by this name.
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, `${stripControls(bill)}\n`, { mode: 0o600 });
  return undefined;
}) satisfies AgentTap;
