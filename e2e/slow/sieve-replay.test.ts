// The same scripted session, with the sieve off and on: replay must foretell what the real hook then cuts.
import { expect, it } from "vitest";
import { AGENTS } from "../support/agents.js";
import { bbRepo } from "../support/bb.ts";
import { scriptedAgent } from "../support/real-agent.js";

it.for(["claude", "opencode", "copilot"])("%s", async (name) => {
  const { shell } = AGENTS[name];
  const repo = bbRepo({ "noisy.sh": "seq $1 $(($1 + 1700)); exit $2\n" });
  const steps = [
    shell("sh noisy.sh 100000 0"),
    shell("sh noisy.sh 200000 1"),
    shell("sh noisy.sh 300000 0 | sort"),
    { text: "Done." },
  ];
  await scriptedAgent(name, repo.home, steps).ask("Run it", repo.root);
  const { tools, gain } = await repo.json("sieve", "replay");
  expect(gain.never.tokens).toBeGreaterThan(0);

  repo.write({ ".bundlebox/config.json": { sieve: { enabled: true } } });
  await repo.bb("wire", "--agents", name, "--apply");
  await scriptedAgent(name, repo.home, steps).ask("Run it", repo.root);
  expect(tools).toMatchObject([{ cuts: (await repo.json("sieve")).outputs }]);
});
