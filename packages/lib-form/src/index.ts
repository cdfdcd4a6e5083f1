export { type JsonFile, type KeyPath, parseJsonFile } from "./json-file.ts";
export { listOwnFiles, ownFile, replaceFile, writeOwnFile } from "./own-files.ts";
export { pattern, searchWithin, slowPattern } from "./pattern.ts";
export { parseForm, readForm } from "./read.ts";
export { checkId, fields, filled, identifier, type Schema, textMap } from "./parts.ts";
export {
  _default as withDefault,
  array,
  boolean,
  enum as oneOf,
  extend,
  gt,
  gte,
  int,
  length,
  lte,
  maxLength,
  minLength,
  null as nothing,
  number,
  optional,
  partial,
  pipe,
  prefault,
  record,
  refine,
  regex,
  strictObject,
  string,
  superRefine,
  transform,
  union,
  unknown,
} from "zod/mini";
