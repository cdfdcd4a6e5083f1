// jsonc-parser's own `modify` reformats the lines around an edit, so only its tree is used.
import { isDeepStrictEqual } from "node:util";
import { MOST_LEVELS, TOO_DEEP } from "@bundlebox/core/internal";
import {
  getNodeValue,
  type JSONVisitor,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
  visit,
} from "jsonc-parser";
import {
  type Format,
  HOOK_PROGRAM,
  type KeyedEdit,
  lineAt,
  lineEndOf,
  OUR_NAME,
  unusable,
} from "./format.ts";
import { isWhollyOurs, refuseIfForeign, withCurrentPaths } from "./server.ts";

export const json: Format<KeyedEdit> = {
  holds: (text, edit) => memberOf(text, edit) !== undefined,

  refresh(text, edit) {
    const member = memberOf(text, edit);
    if (!member) return text;
    const source = withCurrentPaths(text.slice(member.offset, endOf(member)), getNodeValue(member), edit);
    return text.slice(0, member.offset) + source + text.slice(endOf(member));
  },

  add(given, edit) {
    const theirs = memberOf(given, edit);
    if (theirs) {
      refuseIfForeign(getNodeValue(theirs), edit.file, lineAt(given, theirs.offset));
      return given;
    }
    const fresh = `${JSON.stringify(edit.skeleton ?? {}, null, 2)}\n`.replaceAll("\n", lineEndOf(given));
    const text = treeOf(given, edit.file)
      ? given
      : given + (/[^\n\uFEFF]$/.test(given) ? lineEndOf(given) : "") + fresh;
    const keys = edit.type === "member" ? [...edit.at, OUR_NAME] : [...edit.at];
    let node = treeOf(text, edit.file) as Node;
    for (let key = keys.shift(); key !== undefined; key = keys.shift()) {
      if (node.type !== "object")
        throw unusable(edit.file, lineAt(text, node.offset), `an object must hold "${key}".`);
      const child = childOf(node, key);
      if (!child) {
        const innermost = edit.type === "member" ? edit.value : [edit.value];
        return inserted(
          text,
          node,
          key,
          keys.reduceRight((inner, outer) => ({ [outer]: inner }), innermost as unknown),
        );
      }
      node = child;
    }
    if (node.type !== "array")
      throw unusable(edit.file, lineAt(text, node.offset), `"${edit.at.join(".")}" must be a list.`);
    return inserted(text, node, undefined, edit.value);
  },

  strip(given, edit) {
    const found: string[] = [];
    for (let text = given; ;) {
      const ours = findOurs(text, edit);
      if (!ours) return { text, found };
      found.push(JSON.stringify([edit.at, ours.value]));
      text = removed(text, withEmptiedParents(text, ours.node));
    }
  },
};

function treeOf(text: string, file: string): Node | undefined {
  const refuseDeep: JSONVisitor["onArrayBegin"] = (offset, _length, _line, _column, pathOf) => {
    if (pathOf().length >= MOST_LEVELS) throw unusable(file, lineAt(text, offset), `it ${TOO_DEEP}.`);
  };
  visit(text, { onObjectBegin: refuseDeep, onArrayBegin: refuseDeep });
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\uFEFF/, " "), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  if (!errors[0]) return tree;
  const cause = printParseErrorCode(errors[0].error)
    .replaceAll(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw unusable(file, lineAt(text, errors[0].offset), `not valid JSON (${cause}).`);
}

/** Of two equal keys the last counts, as it does for the agent. */
function childOf(node: Node | undefined, key: string): Node | undefined {
  if (node?.type !== "object") return undefined;
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

function memberOf(text: string, { type, at, file }: KeyedEdit): Node | undefined {
  return type === "member" ? [...at, OUR_NAME].reduce(childOf, treeOf(text, file)) : undefined;
}

function findOurs(text: string, edit: KeyedEdit): { node: Node; value: unknown } | undefined {
  if (edit.type === "member") {
    const member = memberOf(text, edit);
    if (!member?.parent || !isWhollyOurs(getNodeValue(member), edit)) return undefined;
    const source = text.slice(member.parent.offset, endOf(member));
    return stripComments(source) === source
      ? { node: member.parent, value: getNodeValue(member) }
      : undefined;
  }
  const holder = edit.at.reduce(childOf, treeOf(text, edit.file));
  const runsHook = (node: Node): boolean => text.slice(node.offset, endOf(node)).includes(HOOK_PROGRAM);
  const items = holder?.type === "array" ? holder.children : undefined;
  const item = items?.find((each) => runsHook(each) || isDeepStrictEqual(getNodeValue(each), edit.value));
  if (!item) return undefined;
  // The user may have put a hook of their own into our group.
  const group = childOf(item, "hooks")?.children ?? [];
  const handler = group.every(runsHook) ? undefined : group.find(runsHook);
  if (!handler) return { node: item, value: getNodeValue(item) };
  return { node: handler, value: { ...getNodeValue(item), hooks: [getNodeValue(handler)] } };
}

/** The outermost node that holds nothing but this one, not even a comment. */
function withEmptiedParents(text: string, node: Node): Node {
  const container = node.parent;
  if (container?.parent?.type !== "property" || container.children?.length !== 1) return node;
  const around =
    text.slice(container.offset + 1, node.offset) + text.slice(endOf(node), endOf(container) - 1);
  return /^[\s,]*$/.test(around) ? withEmptiedParents(text, container.parent) : node;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

/** Where the comma that follows a member is, or -1. */
function commaAfter(text: string, node: Node): number {
  const siblings = node.parent?.children ?? [];
  const next = siblings[siblings.indexOf(node) + 1]?.offset ?? endOf(node.parent as Node) - 1;
  const gap = text
    .slice(endOf(node), next)
    .replaceAll(/\/\/.*|\/\*[^]*?\*\//g, (comment) => " ".repeat(comment.length));
  return gap.includes(",") ? endOf(node) + gap.indexOf(",") : -1;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function inserted(text: string, container: Node, key: string | undefined, value: unknown): string {
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const place = text.slice(0, close).trimEnd().length;
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const hasComma = last !== undefined && commaAfter(text, last) >= 0;
  const head =
    last && !hasComma
      ? `${text.slice(0, endOf(last))},${text.slice(endOf(last), place)}`
      : text.slice(0, place);
  const isOneLine = !text.slice(container.offset, close).includes("\n");
  if (last && isOneLine)
    return `${head} ${label}${JSON.stringify(value)}${hasComma ? "," : ""}${text.slice(place)}`;

  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = lineEndOf(text) + indentAt(text, container.offset);
  const inner = last ? lineEndOf(text) + indentAt(text, last.offset) : outer + step;
  const member = label + JSON.stringify(value, null, step).replaceAll("\n", inner);
  return `${head}${inner}${member}${hasComma ? "," : ""}${isOneLine ? outer : ""}${text.slice(place)}`;
}

function removed(text: string, node: Node): string {
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const own = commaAfter(text, node);
  const comma = own >= 0 || !previous ? own : commaAfter(text, previous);
  const cut = (part: string, from: number): string =>
    comma >= from && comma < from + part.length
      ? part.slice(0, comma - from) + part.slice(comma - from + 1)
      : part;
  const [before, after] = [cut(text.slice(0, node.offset), 0), cut(text.slice(endOf(node)), endOf(node))];
  // What follows on the same line must not end up inside a comment that precedes.
  const keepsLineEnd = !/^\r?\n/.test(after) && stripComments(`${before.trimEnd()}x`).at(-1) !== "x";
  return (keepsLineEnd ? before : before.trimEnd()) + after;
}
