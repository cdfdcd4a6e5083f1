import { valueAt } from "./values.ts";

const HEADERS = "_headers.";

/** What a step got back, whatever its kind. */
export interface Answer {
  /** A body, standard output, or a file's text. */
  text: string;
  /** Undefined when the text is not JSON. */
  json: unknown;
  status?: number;
  headers?: Record<string, string>;
  rc?: number | null;
  stderr?: string;
  ms: number;
}

export function isHeaderPath(path: string): boolean {
  return path.startsWith(HEADERS);
}

export function lookUp({ json, headers }: Pick<Answer, "json" | "headers">, path: string): unknown {
  return isHeaderPath(path)
    ? valueAt(headers, path.slice(HEADERS.length).toLowerCase())
    : valueAt(json, path);
}
