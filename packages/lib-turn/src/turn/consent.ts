import { type Host, UserError } from "@bundlebox/core";

/** A conversation shows no plan, so a cloned repository must not choose its commands, endpoints or operators. */
export function requireConsent({ consent, bin }: Host, isUsed: (key: string) => boolean = () => true): void {
  const lacking = consent
    .items()
    .filter(({ kind, name, granted }) => kind === "config" && !granted && isUsed(name));
  if (lacking.length > 0)
    throw new UserError(
      `This repository's config sets ${lacking.map(({ name }) => name).join(", ")}, with no consent of yours.`,
      `Read it with "${bin} trust", and agree with "${bin} trust --apply".`,
    );
}
