import fs from "node:fs";
import path from "node:path";
// The public `cosmiconfig()` would first run `.config/config.js` from the working folder.
// @ts-expect-error cosmiconfig ships no types for the class
import { Explorer } from "cosmiconfig/dist/Explorer.js";
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { isUserError, messageOf, UserError } from "../errors.ts";
import { readText } from "../text.ts";
import { nestsTooDeeply, TOO_DEEP, yamlNestsTooDeeply } from "../depth.ts";

const MAX_BYTES = 1024 * 1024;

/** Reads a JSON (with comments) or YAML file as data. `shownAs` names it in messages. */
export async function parseConfigFile(file: string, shownAs: string): Promise<unknown> {
  const invalid = (where: string, cause: string): UserError =>
    new UserError(`${shownAs}${where}: ${cause}`, "Correct the file, or move it away to use the defaults.");
  if (fs.statSync(file).size > MAX_BYTES) throw invalid("", "a config file may be at most 1 MiB.");
  const tooDeep = (): UserError => invalid("", `it ${TOO_DEEP}.`);

  const json = (): unknown => {
    const text = readText(file);
    const errors: ParseError[] = [];
    const data: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (!errors[0]) return data;
    const line = text.slice(0, errors[0].offset).split("\n").length;
    const cause = printParseErrorCode(errors[0].error).replaceAll(/\B[A-Z]/g, " $&");
    throw invalid(`:${line}`, `not valid JSON (${cause.toLowerCase()}).`);
  };
  const yaml = async (): Promise<unknown> => {
    const [text, library] = [readText(file), (await import("yaml")).default];
    if (yamlNestsTooDeeply(library, text)) throw tooDeep();
    const document = library.parseDocument(text);
    const [error] = document.errors;
    if (!error) return document.toJS();
    throw invalid(`:${error.linePos?.[0].line}`, `not valid YAML (${error.message.split(" at line")[0]}).`);
  };

  // The wrapper keeps `$import` inert, so a config cannot pull in other files.
  const load = async (): Promise<object> => {
    const data = await (/\.ya?ml$/.test(file) ? yaml() : json());
    if (nestsTooDeeply(data)) throw tooDeep();
    return { data };
  };
  const explorer = new Explorer({
    loaders: { [path.extname(file)]: load },
    searchPlaces: [],
    packageProp: "data",
    transform: (result: unknown) => result,
  });
  try {
    const found: { config?: { data?: unknown } } | null = await explorer.load(file);
    return path.basename(file) === "package.json" ? found?.config : found?.config?.data;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    throw isUserError(error) ? error : invalid("", `it cannot be read (${messageOf(error)}).`);
  }
}
