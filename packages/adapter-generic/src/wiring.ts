import path from "node:path";
import type { Wiring } from "@bundlebox/core";

export default {
  signs: { programs: ["hermes", "kilo", "kilocode"], paths: [".hermes", ".kilocode"] },

  files: ({ root, home }) => ({
    instructions: [path.join(root ?? path.join(home, ".agents"), "AGENTS.md")],
    skills: [],
    hooks: [],
    settings: [],
  }),
} satisfies Wiring;
