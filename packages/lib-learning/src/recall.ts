import type { Host } from "@bundlebox/core";
import { fence } from "@bundlebox/lib-text";
import { type Claim, storedResult } from "./results.ts";

declare module "@bundlebox/core" {
  interface Config {
    expert: ExpertSettings;
  }
  interface ExpertSettings {
    recall_tokens: number;
  }
}

const MOST_LESSONS = 12;

export interface Recalled {
  claims: Claim[];
  /** A section for a brief, or "" with no claims. */
  section: string;
}

/** Returns what recalls the lessons on some files: those first, then the project's, strongest first, within the cap. */
export function openMemory(
  host: Host,
  estimateTokens: (text: string) => number,
): (paths: readonly string[]) => Recalled {
  const living = (storedResult(host, "expert.memory")?.claims ?? []).filter(
    ({ expires }) => expires > Date.now(),
  );
  return (paths) => {
    const claims: Claim[] = [];
    for (const claim of [
      ...living.filter((each) => each.paths.some((path) => paths.includes(path))),
      ...living.filter((each) => each.paths.length === 0),
    ]) {
      if (claims.length === MOST_LESSONS) break;
      if (estimateTokens(sectionOf([...claims, claim])) <= host.config.expert.recall_tokens)
        claims.push(claim);
    }
    return { claims, section: claims.length > 0 ? sectionOf(claims) : "" };
  };
}

/** Fenced, since a lesson may quote a test's name or a person's words. */
function sectionOf(claims: Claim[]): string {
  return `# Lessons from earlier work\n${fence(claims.map(({ text }) => `- ${text}`).join("\n"), "text")}\n`;
}
