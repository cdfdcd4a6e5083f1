import { UserError } from "@bundlebox/core";

/** An unknown run, an invalid policy and a refused rollback exit 1, as BOUND's do. Other bad input exits 2. */
export function refusal(message: string, fix: string): UserError {
  return Object.assign(new UserError(message, fix), { exitCode: 1 });
}
