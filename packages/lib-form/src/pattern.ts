import vm from "node:vm";

let arena: { script: vm.Script; context: vm.Context } | undefined;

export function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}

/** Undefined if it takes longer. A pattern that someone wrote may backtrack for ever, and only a script can be stopped. */
export function searchWithin<Found>(ms: number, search: () => Found): Found | undefined {
  arena ??= { script: new vm.Script("search()"), context: vm.createContext() };
  try {
    return arena.script.runInContext(Object.assign(arena.context, { search }), { timeout: ms }) as Found;
  } catch {
    return undefined;
  }
}
