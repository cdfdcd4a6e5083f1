import { suggest, UserError } from "@bundlebox/core";
import * as z from "zod/mini";

export type Schema<Data> = z.ZodMiniType<Data>;

export const filled = z.string().check(z.trim(), z.minLength(1, "is empty"));

/** It names a file, so it holds no separator and starts with no dot. */
export const identifier = z
  .string()
  .check(
    z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, 'must be up to 64 letters, digits, ".", "_" and "-"'),
  );

/** For an id that was typed. */
export function checkId(id: string): void {
  const fault = identifier.safeParse(id).error?.issues[0]?.message;
  if (fault) throw new UserError(`"${id}" cannot be an id.`, `It ${fault}.`);
}

/** Variables or headers, whose values people also write without quotes. */
export const textMap = z.record(
  z.string(),
  z.pipe(z.union([z.string(), z.number(), z.boolean()], "must be text"), z.transform(String)),
);

/** An object whose unknown keys are refused with the nearest known one. */
export function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `is not a field. ${suggest(issue.keys[0] ?? "", Object.keys(shape))}`
        : undefined,
  });
}
