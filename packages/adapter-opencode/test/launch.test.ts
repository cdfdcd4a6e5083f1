import { expect, it } from "vitest";
import launcher from "../src/launch.ts";

it.for([
  ["deny", { "*": "deny" }],
  [{ bash: "ask" }, { bash: "ask" }],
  [undefined, {}],
] as const)("keeps the user's permission %j, and allows our server after it", ([permission, kept]) => {
  const request = { env: { OPENCODE_CONFIG_CONTENT: JSON.stringify({ permission }) } };
  const { env } = launcher.connect(
    { argv: [], env: {} },
    { name: "ours", command: "node", args: [] },
    request,
  );
  expect(Object.entries(JSON.parse(env.OPENCODE_CONFIG_CONTENT).permission)).toEqual([
    ...Object.entries(kept),
    ["ours_*", "allow"],
  ]);
});
