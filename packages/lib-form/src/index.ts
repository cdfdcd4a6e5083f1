export { listOwnFiles, ownFile, writeOwnFile } from "./own-files.ts";
export { fields, filled, identifier, type Schema, textMap } from "./parts.ts";
export { readForm } from "./read.ts";
export {
  _default as withDefault,
  array,
  boolean,
  enum as oneOf,
  gt,
  gte,
  int,
  lte,
  maxLength,
  minLength,
  number,
  optional,
  pipe,
  record,
  refine,
  regex,
  string,
  superRefine,
  transform,
  union,
  unknown,
} from "zod/mini";
