import { closest, distance } from "fastest-levenshtein";

/**
 * Bad usage, bad config or a missing prerequisite: exit 2, with no stack trace.
 * Any error with a `fix` counts as one, so a plugin need not import this class.
 */
export class UserError extends Error {
  readonly fix: string;

  constructor(message: string, fix: string, options?: ErrorOptions) {
    super(message, options);
    this.fix = fix;
  }
}

export function isUserError(error: unknown): error is UserError {
  return error instanceof Error && typeof (error as Partial<UserError>).fix === "string";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The valid name that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, valid: readonly string[], slips?: number): string | undefined {
  if (valid.length === 0) return undefined;
  const folded = valid.map(fold);
  const best = closest(fold(typed), folded);
  const allowed = slips ?? Math.max(2, Math.floor(typed.length / 3));
  return distance(fold(typed), best) <= allowed ? valid[folded.indexOf(best)] : undefined;
}

/** The fix for a name that is not among `valid`. */
export function suggest(typed: string, valid: readonly string[]): string {
  const match = nearest(typed, valid);
  if (match) return `Did you mean "${match}"?`;
  return valid.length > 0 ? `Use one of: ${valid.join(", ")}.` : "None is available here.";
}

function fold(name: string): string {
  return name.slice(0, 100).toLowerCase().replaceAll(/[-_]/g, "");
}
