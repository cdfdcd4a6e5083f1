export const names = {
  type: "list",
  positional: true,
  summary: "Services or groups; by default, all",
} as const;

export const timeout = {
  type: "number",
  min: 0.1,
  max: 3600,
  summary: 'Seconds to wait for each service, in place of its "boot"',
} as const;
