export const MOST_LEVELS = 200;

/** Follows the name of a file that `nestsTooDeeply`. */
export const TOO_DEEP = `is nested over ${MOST_LEVELS} levels deep`;

/** Whatever walks JSON or YAML data does so by recursion. Data that holds itself is too deep as well. */
export function nestsTooDeeply(data: unknown, levels = MOST_LEVELS): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levels === 0 || Object.values(data).some((item) => nestsTooDeeply(item, levels - 1));
}
