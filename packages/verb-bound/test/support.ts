import path from "node:path";
import { type Files, testRepo } from "@bundlebox/testkit";

export const policy = (sections: object) => ({
  "bound-policy.yaml": { policy: { id: "house", version: "1" }, ...sections },
});

export function boundRepo(files: Files = { "a.txt": "a\n" }) {
  const repo = testRepo(files, { distribution: path.join(import.meta.dirname, "../../cli") });
  const bound = async (...argv: string[]) => {
    const { exitCode, stdout, stderr } = await repo.bb("--json", "bound", ...argv);
    return { exitCode, stderr, ...JSON.parse(stdout) };
  };
  return Object.assign(repo, { bound });
}
