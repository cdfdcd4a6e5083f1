import fs from "node:fs";
import { readData } from "@bundlebox/lib-files";
import { recordFile } from "@bundlebox/lib-hook";
import type { Edit } from "./formats/format.ts";
import type { Residue } from "./rewrite.ts";

export interface WiringRecord {
  agents: string[];
  /** When each was first wired. */
  since?: Record<string, string>;
  /** The hook command that each agent was given. */
  hooks: Record<string, string>;
  /** The agents that get the instructions from their start hook. */
  toldByHook: string[];
  files: Record<string, { edits: Edit[]; residue?: Residue }>;
  /** The folders that were made for those files. */
  folders: string[];
  /** The files whose wiring came with a commit, and may serve other people's agents. */
  inherited?: string[];
}

export function readRecord(bundleboxHome: string, root: string | undefined): WiringRecord | undefined {
  return readData<WiringRecord>(recordFile(bundleboxHome, root));
}

/** Agents keep their trust in forms of their own. That a hook has run is the one sure sign of it. */
export function heardFile(bundleboxHome: string, root: string | undefined, agent: string): string {
  return `${recordFile(bundleboxHome, root)}.heard-${encodeURIComponent(agent)}`;
}

export function wasHeard(bundleboxHome: string, root: string | undefined, agent: string): boolean {
  return fs.existsSync(heardFile(bundleboxHome, root, agent));
}
