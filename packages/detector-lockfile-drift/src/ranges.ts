import satisfies from "semver/functions/satisfies.js";
import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

/** False only where both are understood and the version lies outside the range. */
export function mayAllow(range: string | undefined, version: string | undefined): boolean {
  if (!range || range === "*" || !version || !validVersion(version) || !validRange(range)) return true;
  return satisfies(version, range, { includePrerelease: true });
}

/** Cargo joins bounds with commas, and reads a bare version as a caret range. */
export function fromCargo(requirement: string | undefined): string | undefined {
  return requirement
    ?.split(",")
    .map((bound) => bound.trim().replace(/^(?=\d[^*]*$)/, "^"))
    .join(" ");
}
