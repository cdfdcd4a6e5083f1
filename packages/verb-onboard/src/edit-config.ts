// Only the answered keys change: the rest of the file stays as the user wrote it, comments included.
import { UserError } from "@bundlebox/core";

export type Edit = [keys: string[], value: unknown];

export async function editConfig(file: string, text: string, edits: Edit[]): Promise<string> {
  const plain = text.replaceAll("\r\n", "\n");
  const edited = await (/\.ya?ml$/.test(file) ? inYaml(plain, edits) : inJson(file, plain, edits));
  return plain === text ? edited : edited.replaceAll("\n", "\r\n");
}

async function inJson(file: string, text: string, edits: Edit[]): Promise<string> {
  const { applyEdits, findNodeAtLocation, modify, parseTree } = await import("jsonc-parser");
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length, eol: "\n" };
  let json = parseTree(text) ? text : `${text.trimEnd()}\n{}\n`.trimStart();
  const set = (keys: string[], value: unknown): void => {
    json = applyEdits(json, modify(json, keys, value, { formattingOptions }));
  };
  for (const [keys, value] of edits) {
    for (const [depth, key] of keys.entries()) {
      const [tree, parents] = [parseTree(json), keys.slice(0, depth)];
      const parent = tree && findNodeAtLocation(tree, parents);
      if (parent?.type === "null") set(parents, {});
      // The first would be edited, and the last is the one that is read.
      const namesakes = parent?.children?.filter(({ children }) => children?.[0]?.value === key) ?? [];
      if (namesakes.length > 1)
        throw new UserError(
          `${file} has ${[...parents, key].join(".")} twice.`,
          "Keep one. Nothing was saved.",
        );
    }
    set(keys, value);
  }
  return json;
}

async function inYaml(text: string, edits: Edit[]): Promise<string> {
  const { isScalar, parseDocument } = (await import("yaml")).default;
  const document = parseDocument(text);
  for (const [keys, value] of edits) {
    // A section with nothing under it reads as null.
    for (let depth = 1; depth < keys.length; depth++) {
      const parents = keys.slice(0, depth);
      if (isScalar(document.getIn(parents, true))) document.setIn(parents, document.createNode({}));
    }
    document.setIn(keys, value);
  }
  return document.toString({ lineWidth: 0 });
}
