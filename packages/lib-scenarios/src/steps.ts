import { type Expect, JSON_KEYS, type ScenarioStep } from "./schema.ts";

export const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/** The parts of a step's `do`. The target may also be a saved address, or start with `{{base}}`. */
export function requestOf(line: string): { method: string; target: string } | undefined {
  const [, method = "", target] = /^\s*([A-Za-z]+)\s+((?:\/|\{\{).*)$/.exec(line) ?? [];
  return target && METHODS.includes(method.toUpperCase())
    ? { method: method.toUpperCase(), target: target.trim() }
    : undefined;
}

export function actionOf(step: ScenarioStep): string {
  return step.do ?? step.run ?? `read ${step.static?.file}`;
}

/** All that a step expects, with what is implied. */
export function expectationsOf({ expect, run, static: file }: ScenarioStep): Expect {
  const { file: _name, ...aboutText } = file ?? {};
  return { ...(run !== undefined && { rc: 0 }), ...aboutText, ...expect };
}

/** The keys that could make a step red. `"json": {}` cannot, nor can a length of at least 0. */
export function assertedKeys(expect: Expect): string[] {
  return Object.entries(expect).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value !== "object" || !value) return key;
    const parts: unknown[] = Object.values(value);
    if (key === "each") return parts.some((part) => assertedKeys(part as Expect).length > 0) ? key : [];
    return parts.some((part) => key !== "json_len_at_least" || part !== 0) ? key : [];
  });
}

export function isAboutJson(key: string): boolean {
  return JSON_KEYS.includes(key);
}

/** Whether a header, a field or a variable with this name holds a credential. */
export function isCredentialName(name: string): boolean {
  return /authorization|cookie|passw(?:or)?d|passphrase|secret|credential|(?:token|jwt|(?:api|access|private)[-_]?key|session(?:[-_]?id)?|(?:^|[-_.])(?:auth|pwd|sid))$/i.test(
    name,
  );
}
