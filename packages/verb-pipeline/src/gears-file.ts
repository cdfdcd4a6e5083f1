import { flagOf, type Host } from "@bundlebox/core";
import * as form from "@bundlebox/lib-form";
import { type Gear, GEARS_FILE } from "./gears.ts";

const { array, boolean, fields, filled, optional, pipe, string, transform, union, withDefault } = form;

const word = pipe(union([string(), form.number()], "must be text"), transform(String));
const words = array(word).check(form.maxLength(100));
const gearName = pipe(
  form.identifier,
  transform((name) => name.toLowerCase()),
);

const flags = union(
  [
    words,
    pipe(
      form.record(string(), union([boolean(), word, words])),
      transform((given) =>
        Object.entries(given).flatMap(([key, value]) => {
          const flag = flagOf(key.replace(/^--/, "").replaceAll("_", "-"));
          if (typeof value === "boolean") return value ? flag : [];
          return [value].flat().map((each) => `${flag}=${each}`);
        }),
      ),
    ),
  ],
  "must be a list of words, or an object of flags and their values",
);

const stage = pipe(
  fields({
    verb: filled,
    name: optional(string().check(form.regex(/^[a-z_]\w*$/i, "must be letters, digits and _"))),
    args: withDefault(words, []),
    flags: withDefault(flags, []),
    when: optional(filled.check(form.maxLength(1000))),
    skip_if_fresh: optional(boolean()),
    inputs: optional(array(filled).check(form.minLength(1), form.maxLength(100))),
    produces: optional(array(filled)),
    optional: optional(boolean()),
  }),
  transform(({ verb, args, flags: given, ...rest }) => {
    // A `--` among the arguments would turn later flags into text.
    const cut = args.includes("--") ? args.indexOf("--") : args.length;
    return { ...rest, verb, args: args.toSpliced(cut, 0, ...given) };
  }),
);

const FILE = fields({
  gears: array(
    fields({
      name: gearName,
      summary: withDefault(string(), ""),
      /** A note of when it is meant to run. */
      on: optional(union([string(), array(string())], "must be text")),
      stages: withDefault(array(stage).check(form.maxLength(100)), []),
      chain: withDefault(array(gearName), []),
    }),
  ).check(form.maxLength(200)),
});

export async function readGearsFile(host: Host): Promise<Gear[]> {
  const { gears } = await form.readForm(host, form.ownFile(host, GEARS_FILE), FILE);
  return gears.map(({ name, summary, stages, chain }) => ({
    name,
    summary,
    stages,
    chain,
    isBuiltIn: false,
  }));
}
