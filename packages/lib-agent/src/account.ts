import type { Environment, Launch } from "@bundlebox/core";

/** Who pays, and the variables that this way of paying needs. */
export type Account = Pick<Launch, "billing" | "inherit">;

interface Means {
  env: Environment;
  passEnv: string[];
  /** The variables that may hold an API key, in the order that the agent tries them. */
  keys: string[];
  login: Account | false;
}

/**
 * Agents prefer a key in their environment to their own login, which silently moves the bill from a
 * subscription to the API. So where there is a login, a key is passed only if the user asks.
 */
export function payer({ env, passEnv, keys, login }: Means): Account {
  const isAskedFor = (name: string): boolean =>
    passEnv
      .map((pattern) => pattern.toUpperCase())
      .some(
        (pattern) => pattern === name || (pattern.endsWith("*") && name.startsWith(pattern.slice(0, -1))),
      );
  const present = keys.filter((name) => env[name]);
  const passed = present.filter((name) => !login || isAskedFor(name));
  if (passed[0]) return { billing: `API key (${passed[0]}), paid by the token`, inherit: passed };
  if (!login) return { billing: "unknown: no login or API key was found", inherit: [] };
  const withheld = present[0] ? `; ${present[0]} is withheld unless lanes.pass_env names it` : "";
  return { ...login, billing: login.billing + withheld };
}
