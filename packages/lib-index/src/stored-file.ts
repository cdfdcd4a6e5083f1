import { type Outline, parseOutline } from "@bundlebox/kernel";
import type { Facts } from "./facts.ts";
import type { Listed } from "./listing.ts";
import type { IndexedFile } from "./types.ts";

/** Every command makes one for each file, so the larger parts are getters: name them, and do not spread it. */
export class StoredFile implements IndexedFile {
  readonly path: string;
  readonly hash: string;
  readonly language: string | undefined;
  readonly lines: number;
  readonly tokens: number;
  readonly #facts: Facts;
  readonly #pathTermsAt: (row: number) => Uint32Array;
  readonly #row: number;
  #outline: Outline | undefined;

  constructor(entry: Listed, facts: Facts, pathTermsAt: (row: number) => Uint32Array, row: number) {
    this.path = entry.path;
    this.hash = entry.hash;
    this.language = entry.language;
    this.lines = facts.lines;
    this.tokens = facts.tokens;
    this.#facts = facts;
    this.#pathTermsAt = pathTermsAt;
    this.#row = row;
  }

  get hasSyntaxErrors(): boolean {
    return this.#facts.hasSyntaxErrors;
  }
  get terms(): Uint32Array {
    return this.#facts.terms;
  }
  get names(): Uint32Array {
    return this.#facts.names;
  }
  get pathTerms(): Uint32Array {
    return this.#pathTermsAt(this.#row);
  }
  get outline(): () => Outline {
    return () => (this.#outline ??= parseOutline(this.#facts.outline));
  }
}
