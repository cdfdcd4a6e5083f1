import { randomBytes } from "node:crypto";
import type { Environment } from "@bundlebox/core";
import { type BuiltIn, builtInOf, type Persona, TOKEN } from "@bundlebox/lib-scenarios";
import { isObject, toText, valueAt } from "./values.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];

export interface Scope {
  vars: Record<string, unknown>;
  base: string;
  run: string;
  zone: Pick<Persona, "timezone" | "tz_offset_minutes">;
  env: Environment;
  now(): number;
}

/** A token without a value. The step that needs it is blocked. */
export class MissingValue extends Error {
  /** Undefined for a secret, which no step can supply. */
  readonly variable: string | undefined;

  constructor(message: string, variable?: string) {
    super(message);
    this.variable = variable;
  }
}

export function valueOf(token: string, scope: Scope): unknown {
  const own = token ? valueAt(scope.vars, token) : undefined;
  if (own !== undefined) return own;
  const builtIn = builtInOf(token);
  if (!builtIn) throw new MissingValue(`{{${token}}} was not saved`, token);
  switch (builtIn.type) {
    case "clock":
      return readClock(builtIn, scope);
    case "rand":
      return randomBytes(builtIn.length).toString("hex").slice(0, builtIn.length);
    case "secret":
      if (!scope.env[builtIn.variable])
        throw new MissingValue(`{{${token}}} needs the variable ${builtIn.variable}`);
      return scope.env[builtIn.variable];
    case "tzoffset":
      return offsetAt(scope.now(), scope);
    case "timezone":
      return scope.zone.timezone ?? "UTC";
    default:
      return scope[builtIn.type];
  }
}

/** `escape` makes a value safe for the place where it will stand. */
export function fillText(
  text: string,
  scope: Scope,
  escape: (value: string, offset: number) => string = (value) => value,
): string {
  return text.replaceAll(TOKEN, (_match, token: string | undefined, offset: number) =>
    token === undefined ? "{{" : escape(toText(valueOf(token.trim(), scope)), offset),
  );
}

/** Fills every key and string. A string that is one token takes that value's type. */
export function fill(value: unknown, scope: Scope): unknown {
  if (typeof value === "string") {
    const lone = /^\{\{([^{}]*)\}\}$/.exec(value)?.[1];
    return lone === undefined ? fillText(value, scope) : valueOf(lone.trim(), scope);
  }
  if (Array.isArray(value)) return value.map((item) => fill(item, scope));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [fillText(key, scope), fill(item, scope)]),
  );
}

function readClock({ clock, offsetMs }: BuiltIn & { type: "clock" }, scope: Scope): string | number {
  const now = scope.now();
  const instant = (time: number): string => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
  const wall = now + offsetAt(now, scope) * MINUTE;
  if (clock === "epoch") return Math.floor((now + offsetMs) / 1000);
  if (clock === "now") return instant(now + offsetMs);
  if (clock !== "localday") return instant((clock === "today" ? now : wall) + offsetMs).slice(0, 10);
  // Summer time may begin or end before then, so the offset is that of the moment meant.
  const wanted = Math.floor(wall / DAY) * DAY + offsetMs;
  return instant(wanted - offsetAt(wanted - offsetAt(wanted, scope) * MINUTE, scope) * MINUTE);
}

/** Minutes east of UTC. */
function offsetAt(time: number, { zone: { timezone, tz_offset_minutes } }: Scope): number {
  if (tz_offset_minutes !== undefined || !timezone) return tz_offset_minutes ?? 0;
  const written = new Intl.DateTimeFormat("en", { timeZone: timezone, timeZoneName: "longOffset" }).format(
    time,
  );
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(written) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
