export { type Crate, cratesOf } from "./cargo.ts";
export { DEPENDENCY_FILES, type Inventory, openInventory, readDependencyFile } from "./inventory.ts";
export type { Fact, Lockfile, Manifest, Unreadable } from "./inventory.ts";
export { type KeyPath, lineOf, locate, type Place, type Span } from "./locate.ts";
export type { Lock, Member, Requirement, Tool } from "./locks/lock.ts";
export { membersOf, NODE_LISTS, nodeRequirements, peersOf, workspacePatterns } from "./node.ts";
export { canonicalName, parseRequirement, type PythonRequirement } from "./python.ts";
export { foldersAbove, listAt, textAt } from "./values.ts";
