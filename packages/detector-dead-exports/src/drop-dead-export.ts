import type { Fixer } from "@bundlebox/core";
import { isJavaScript, lineSpan } from "@bundlebox/lib-detect";

const KEYWORD = "export ";

export default {
  destructive: true,

  async propose({ path, line, rule, data }, project) {
    const file = await project.read(path);
    if (!file || !isJavaScript(file)) return undefined;
    const onlyUnused = {
      declined: "nothing uses it, so dropping the keyword would leave an unused name; delete it whole",
    };
    if (rule !== "local") return onlyUnused;

    const { start } = lineSpan(file.text, line);
    const statements = (await file.query("(program (export_statement) @statement)")).flatMap(
      ({ statement }) => statement ?? [],
    );
    const own = statements.find((statement) => statement.start === start);
    if (!own?.text.startsWith(KEYWORD)) return { declined: "the export is no longer at that line" };
    const declared = await file.query("(export_statement (_ (variable_declarator name: (_) @name)))");
    if (declared.filter(({ name }) => name && name.start > own.start && name.end < own.end).length > 1)
      return { declined: "the statement exports other names too" };
    const uses = await file.query("[(identifier) (shorthand_property_identifier)] @name");
    if (
      !uses.some(
        ({ name }) => name?.text === data?.name && name && (name.end <= own.start || name.start >= own.end),
      )
    )
      return onlyUnused;
    if (statements.length === 1) return { declined: "it is the file's only export" };
    return { path, edits: [{ start, end: start + KEYWORD.length, text: "" }] };
  },
} satisfies Fixer;
