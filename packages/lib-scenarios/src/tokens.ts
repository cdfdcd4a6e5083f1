// The grammar of `{{…}}`, shared by the check and the run so that they cannot disagree.

/** A backslash before the braces keeps them as text. */
export const TOKEN = /\\\{\{|\{\{([^{}]*)\}\}/g;

const PLAIN = ["base", "tzoffset", "timezone", "run"] as const;
const CLOCKS = ["now", "today", "localdate", "localday", "epoch"] as const;
const CLOCK = new RegExp(String.raw`^(${CLOCKS.join("|")})?((?:[+-]\d{1,6}[smhdw])*)$`);
const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

export const BUILT_IN_NAMES: readonly string[] = [...PLAIN, ...CLOCKS, "rand"];

export type BuiltIn =
  | { type: (typeof PLAIN)[number] }
  | { type: "clock"; clock: (typeof CLOCKS)[number]; offsetMs: number }
  | { type: "rand"; length: number }
  | { type: "secret"; variable: string };

export function builtInOf(token: string): BuiltIn | undefined {
  const plain = PLAIN.find((name) => name === token);
  if (plain) return { type: plain };
  const random = /^rand(?::([1-9]\d{0,3}))?$/.exec(token);
  if (random) return { type: "rand", length: Number(random[1] ?? 8) };
  // Only variables named for this use can be read, so that a cloned corpus cannot send out any other.
  if (/^secret\.\w+$/.test(token))
    return { type: "secret", variable: `BB_SECRET_${token.slice(7).toUpperCase()}` };
  const [whole, name, offsets = ""] = CLOCK.exec(token.replaceAll(" ", "")) ?? [];
  if (!whole) return undefined;
  const seconds = [...offsets.matchAll(/([+-]\d+)(\w)/g)].reduce(
    (sum, [, amount, unit = ""]) => sum + Number(amount) * (SECONDS[unit] ?? 0),
    0,
  );
  return { type: "clock", clock: CLOCKS.find((clock) => clock === name) ?? "now", offsetMs: seconds * 1000 };
}

/** The tokens in every key and string of some JSON. */
export function tokensIn(value: unknown): string[] {
  if (typeof value === "string")
    return [...value.matchAll(TOKEN)].flatMap(([, token]) => token?.trim() ?? []);
  return typeof value === "object" && value ? Object.entries(value).flat().flatMap(tokensIn) : [];
}
