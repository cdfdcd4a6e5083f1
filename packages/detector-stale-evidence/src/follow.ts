import type { Finding, ProjectView } from "@bundlebox/core";
import { isSecretFile, maskSecrets } from "@bundlebox/lib-secrets";
import { splitLines } from "@bundlebox/lib-text";

/** Where a finding's line is now, "gone", or undefined when that cannot be told. */
export async function follow(
  project: ProjectView,
  { detector, path, evidence }: Finding,
): Promise<number | "gone" | undefined> {
  if (!project.exists(path)) return "gone";
  const file = await project.read(path);
  // Only an imported result is known to quote its line; a review's evidence is prose.
  if (!file || !detector.startsWith("sarif:") || isSecretFile(path) || !evidence) return undefined;
  const isQuoted = (text: string): boolean =>
    evidence.endsWith("…") ? text.startsWith(evidence.slice(0, -1)) : text === evidence;
  const [line = "gone", another] = splitLines(maskSecrets(file.text, path)).flatMap((text, index) =>
    isQuoted(text.trim()) ? index + 1 : [],
  );
  return another === undefined ? line : undefined;
}
