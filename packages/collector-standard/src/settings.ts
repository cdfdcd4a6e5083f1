import type { CollectorRequest } from "@bundlebox/core";

export function commandOf({ command }: CollectorRequest): string[] {
  if (!command) throw new Error('it needs a "command"');
  return command;
}

export function numberOption({ options }: CollectorRequest, name: string): number | undefined {
  const value = options[name] ?? undefined;
  if (value !== undefined && typeof value !== "number") throw new Error(`options.${name} must be a number`);
  return value;
}
