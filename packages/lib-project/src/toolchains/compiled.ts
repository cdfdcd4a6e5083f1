// These tools build from the folder they are run in, so they need no help to find the right code.
import type { Recipe, Toolchain } from "../toolchain.ts";

export const go: Toolchain = {
  manifests: /^go\.(?:mod|sum|work)$/,
  litter: [],
  infer: async (folder) =>
    folder.has("go.mod")
      ? {
          manager: "go",
          install: folder.has("vendor/modules.txt") ? [] : ["go mod download"],
          commands: { test: "go test ./..." },
        }
      : undefined,
};

export const cargo: Toolchain = {
  manifests: /^Cargo\.(?:toml|lock)$/,
  litter: [],
  async infer(folder) {
    if (!folder.has("Cargo.toml")) return undefined;
    const scope = /^\[workspace\]/m.test((await folder.read("Cargo.toml")) ?? "") ? " --workspace" : "";
    return {
      manager: "cargo",
      install: ["cargo fetch"],
      commands: { test: `cargo test${scope} --no-fail-fast` },
      buildCache: "target",
    };
  },
};

export const java: Toolchain = {
  manifests: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
  litter: [".gradle"],
  async infer(folder) {
    if (folder.has("pom.xml")) {
      return {
        manager: "maven",
        install: [],
        commands: { test: `${folder.has("mvnw") ? "./mvnw" : "mvn"} --batch-mode --quiet test` },
      };
    }
    if (!folder.has("build.gradle") && !folder.has("build.gradle.kts")) return undefined;
    return {
      manager: "gradle",
      install: [],
      commands: { test: `${folder.has("gradlew") ? "./gradlew" : "gradle"} --no-daemon test` },
    };
  },
};

export const make: Toolchain = {
  manifests: /^$/,
  litter: [],
  async infer(folder) {
    const makefile = (await folder.readAll(["GNUmakefile", "Makefile", "makefile"])).find(Boolean) ?? "";
    const commands: Recipe["commands"] = {};
    for (const role of ["test", "typecheck", "lint"] as const) {
      if (new RegExp(`^${role}\\s*:(?!=)`, "m").test(makefile)) commands[role] = `make ${role}`;
    }
    return Object.keys(commands).length > 0 ? { manager: "make", install: [], commands } : undefined;
  },
};
