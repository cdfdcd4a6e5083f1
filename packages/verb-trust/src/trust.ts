import type { ConsentItem, PlannedCommand } from "@bundlebox/core";
import { count, table } from "@bundlebox/lib-text";

const input = {
  revoke: { type: "boolean", default: false, summary: "Withdraw every consent given for this repository" },
} as const;

interface Trust {
  items: ConsentItem[];
  revoke: boolean;
}

const command: PlannedCommand<typeof input, Trust, Trust> = {
  effect: "write",
  input,

  plan: async ({ revoke }, host) => ({
    items: [...host.consent.items(), ...(await host.hooks.collect("consent", {}))],
    revoke,
  }),
  renderPlan({ items }, view) {
    const rows = items.map(({ granted, kind, name, detail }) => [
      granted ? view.good("trusted") : view.warn("not trusted"),
      kind,
      name,
      detail,
    ]);
    return items.length > 0
      ? table(rows)
      : "This repository has no plugins of its own, and its config names no commands.";
  },
  nextAfterPlan({ items, revoke }) {
    if (revoke) return "trust --revoke --apply";
    return items.some(({ granted }) => !granted) ? "trust --apply" : undefined;
  },

  apply({ items, revoke }, host) {
    if (revoke) host.consent.revoke();
    else host.consent.grant(items);
    return { items: items.map((item) => ({ ...item, granted: !revoke })), revoke };
  },
  render: ({ items, revoke }) =>
    revoke
      ? "Consent is withdrawn."
      : `You have consented to ${count(items.length, "item")}. A change to one needs consent again.`,
  next: () => "doctor",
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    trust: typeof command;
  }
}
