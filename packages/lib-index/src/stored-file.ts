import { type Documents, type Outline, parseOutline } from "@bundlebox/kernel";
import type { Facts } from "./facts.ts";
import type { Listed } from "./listing.ts";
import { type PathTerms, termsAt } from "./path-terms.ts";
import type { IndexedFile, TermField } from "./types.ts";

/** Every command makes one for each file, so the larger parts are getters: name them, and do not spread it. */
export class StoredFile implements IndexedFile {
  readonly path: string;
  readonly hash: string;
  readonly language: string | undefined;
  readonly lines: number;
  readonly tokens: number;
  readonly #facts: Facts;
  readonly #pathTerms: PathTerms;
  readonly #row: number;
  #outline: Outline | undefined;

  constructor(entry: Listed, facts: Facts, pathTerms: PathTerms, row: number) {
    this.path = entry.path;
    this.hash = entry.hash;
    this.language = entry.language;
    this.lines = facts.lines;
    this.tokens = facts.tokens;
    this.#facts = facts;
    this.#pathTerms = pathTerms;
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
    return termsAt(this.#pathTerms, this.#row);
  }
  addTo(documents: Documents, field: TermField): void {
    if (field === "pathTerms") {
      const { pairs, ends } = this.#pathTerms;
      documents.add(pairs, this.#row && ends[this.#row - 1], ends[this.#row]);
    } else if (this.#facts.addTo) this.#facts.addTo(documents, field);
    else documents.add(this.#facts[field]);
  }
  get outline(): () => Outline {
    return () => (this.#outline ??= parseOutline(this.#facts.outline));
  }
}
