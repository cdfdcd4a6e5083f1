import { type PlannedCommand, UserError } from "@bundlebox/core";
import { maskSecrets } from "@bundlebox/lib-secrets";
import { count } from "@bundlebox/lib-text";
import { AREA_INPUT, quoted } from "./area.ts";
import { type Charter, charterPath, charterText } from "./charter-file.ts";
import { writeNew } from "./store.ts";
import { openSubject } from "./subject.ts";

const input = {
  ...AREA_INPUT,
  purpose: { type: "string", summary: "What the work is for; a reviewer's brief repeats it" },
} as const;

interface Chartered {
  area: string;
  path: string;
  isNew: boolean;
  charter: Charter;
}

const command: PlannedCommand<typeof input, Chartered, Chartered> = {
  effect: "write",
  atOnce: true,
  input,

  async plan({ area: typed, purpose }, host) {
    const { area, charter, standards } = await openSubject(host, typed);
    const path = charterPath(area.name);
    if (charter && purpose !== undefined && purpose !== charter.purpose)
      throw new UserError(`${area.name} has a charter already, which is never overwritten.`, `Edit ${path}.`);
    const date = new Date().toISOString().slice(0, 10);
    const fresh = {
      date,
      purpose: maskSecrets(purpose ?? ""),
      standards: standards.map(({ id }) => id),
      waived: {},
    };
    return { area: area.name, path, isNew: !charter, charter: charter ?? fresh };
  },
  renderPlan: () => "",

  apply(plan, host) {
    if (plan.isNew) writeNew(host, plan.path, charterText(plan.charter));
    return plan;
  },
  render: ({ area, path, isNew, charter }) =>
    isNew
      ? `Wrote ${path} with ${count(charter.standards.length, "standard")}. Edit it as you need, and commit it.`
      : `${area} has a charter already: ${path}`,
  next: ({ area }) => `auditor gate ${quoted(area)}`,
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "auditor charter": typeof command;
  }
}
