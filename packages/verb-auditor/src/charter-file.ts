import { type Host, UserError } from "@bundlebox/core";
import { readCheckoutFile } from "@bundlebox/lib-git";
import { maskData } from "@bundlebox/lib-secrets";
import { formatYaml } from "@bundlebox/lib-yaml";
import * as z from "zod/mini";
import { claimOf } from "./catalogue.ts";
import { byStandard, fields, filled, orElse, readForm, standardId, text } from "./form.ts";
import { storedNames, storedPath } from "./store.ts";

const NAME = "charter.yaml";

export interface Charter {
  date: string;
  purpose: string;
  standards: string[];
  /** Reasons, by standard. */
  waived: Record<string, string>;
}

const SCHEMA: z.ZodMiniType<Charter> = fields({
  date: orElse(text, ""),
  purpose: orElse(text, ""),
  standards: orElse(z.array(standardId), []),
  waived: orElse(byStandard(filled), {}),
});

export function charterPath(area: string): string {
  return storedPath(area, NAME);
}

export function hasCharter(host: Host, area: string): boolean {
  return storedNames(host, area).includes(NAME);
}

export function readCharter(host: Host, area: string): Charter | undefined {
  if (!hasCharter(host, area)) return undefined;
  const file = charterPath(area);
  const source = readCheckoutFile(host.root, file);
  if (source === undefined)
    throw new UserError(`${file} is not a plain, readable file.`, "Replace it with one.");
  return maskData(readForm(file, source, SCHEMA).data);
}

export function charterText({ date, purpose, standards }: Charter): string {
  return [
    "# What work in this area must meet. Add a standard to the list, or waive one with a reason.",
    formatYaml({ date, purpose }).trimEnd(),
    "standards:",
    ...standards.map((id) => `  - ${id} # ${claimOf(id)}`),
    "waived:",
    "  # MNT-3: The two parsers are kept apart on purpose",
    "",
  ].join("\n");
}
