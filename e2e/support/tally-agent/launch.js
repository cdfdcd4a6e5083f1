import { fileURLToPath } from "node:url";

export default {
  installHint: "It comes with the tests.",
  executable: () => "sh",
  launch: () => ({
    argv: ["sh", fileURLToPath(new URL("agent.sh", import.meta.url))],
    env: {},
    inherit: ["TALLY_*"],
    billing: "nobody",
  }),
  readStream: () => (line) => [
    { type: "usage", call: line, used: { input: Number(line), cacheRead: 0, cacheWrite: 0, output: 1 } },
  ],
};
