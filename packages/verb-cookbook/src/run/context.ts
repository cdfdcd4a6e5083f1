import type { Environment } from "@bundlebox/core";
import type { Corpus } from "@bundlebox/lib-scenarios";
import type { CookieJar } from "tough-cookie";
import type { Answer } from "./answer.ts";
import type { Client } from "./client.ts";
import type { Masker } from "./masking.ts";
import type { Scope } from "./template.ts";

export interface RunOptions {
  root: string;
  env: Environment;
  signal: AbortSignal;
  /** Without a closing slash. Null when no step sends a request. */
  base: string | null;
  /** Why this shell command may not run, if it may not. */
  refusalOf?(command: string): string | undefined;
  onProgress?(done: number): void;
}

/** What all of a run's scenarios share. */
export interface Run extends RunOptions {
  corpus: Corpus;
  client: Client;
  masker: Masker;
}

/** What one scenario carries from step to step. Each starts from a copy of the set-up's. */
export interface Session {
  scope: Scope;
  /** By actor; "" is the persona. */
  jars: Map<string, CookieJar>;
  /** Variables that a step should have saved and did not. */
  lost: Set<string>;
}

/** A step with its templates filled, ready to be carried out. */
export interface Action {
  perform(): Promise<Answer>;
  /** Masked, as is `describe`'s result. */
  request(): string;
  describe(answer: Answer): string;
}
