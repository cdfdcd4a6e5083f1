// Reads a gates file. Whatever looks like a gate or an attribute and is not one is an error, never skipped:
// a gate that is silently dropped would read as work that is done.
import { messageOf } from "@bundlebox/core";

export interface Gate {
  id: string;
  title: string;
  line: number;
  isTicked: boolean;
  attributes: Partial<Record<AttributeName, { text: string; line: number }>>;
  /** Why it was given up. */
  abandoned?: string;
}

export interface Problem {
  line: number;
  message: string;
}

export interface GatesDocument {
  title: string;
  owns: string[];
  gates: Gate[];
  errors: Problem[];
}

type AttributeName = (typeof ATTRIBUTES)[number];

const ATTRIBUTES = ["CHECK", "EXPECT", "CWD", "EVIDENCE"] as const;
const MAX_GATES = 200;
const MAX_PATTERN_LENGTH = 1000;

export const LINE_END = /\r\n|\r|\n/;
const BOX = /^\s*(?:[-*+]|\d+[.)])\s*\[([^\]]?)\](?!\()\s*(.*)$/s;
const NAMED = /^(?:\*\*)?([\p{L}\p{N}][\p{L}\p{N}_.-]*)(?:\*\*)?:(?:\*\*)?\s+(\S.*)$/su;
const LABELLED = /^(\s*)(?:[-*+]\s+)?([A-Za-z]+)\s*:\s*(.*)$/s;

export function parseGates(text: string): GatesDocument {
  const document: GatesDocument = { title: "", owns: [], gates: [], errors: [] };
  const abandons: { text: string; line: number }[] = [];
  let current: Gate | undefined;
  let lastCodeLine = -1;

  for (const { content, line } of liveLines(text, document.errors)) {
    const fail = (message: string): void => void document.errors.push({ line, message });
    const box = BOX.exec(content);
    const [, indent = "", label = "", value = ""] = LABELLED.exec(content) ?? [];
    const name = ATTRIBUTES.find((known) => known === (indent ? label.toUpperCase() : label));

    if (box) {
      const [, id, title = ""] = NAMED.exec(box[2] ?? "") ?? [];
      current = { id: id ?? "", title, line, isTicked: /x/i.test(box[1] ?? ""), attributes: {} };
      if (!id) fail('A gate needs an id and an outcome, as in "- [ ] G1: add returns the sum".');
      else if (document.gates.some((gate) => gate.id === id)) fail(`The id ${id} is used twice.`);
      else if (document.gates.push(current) > MAX_GATES) {
        fail(`There are more than ${MAX_GATES} gates.`);
        break;
      }
    } else if (name) {
      if (!indent || !current) fail(`${name} must be indented under its gate.`);
      else if (current.attributes[name]) fail(`${current.id} has ${name} twice.`);
      else current.attributes[name] = { text: outOfCodeSpan(value), line };
      if (name !== "EVIDENCE") lastCodeLine = line;
    } else if (label === "ABANDON") {
      if (indent) fail("ABANDON must start in the first column.");
      else abandons.push({ text: value, line });
    } else if (label === "OWNS") {
      if (document.gates.length > 0) fail("OWNS must come before the first gate.");
      document.owns.push(...value.split(",").flatMap((entry) => outOfCodeSpan(entry.trim()) || []));
    } else if (current && indent && /^[A-Z]{3,}$/.test(label)) {
      fail(`${label} is not an attribute. They are ${ATTRIBUTES.join(", ")}.`);
    } else if (/^\s+\S/.test(content)) {
      if (lastCodeLine === line - 1)
        fail("An attribute must fit on one line. Put a longer command in a script.");
    } else if (content) {
      current = undefined;
      document.title ||= /^#\s+(?:Gates:\s*)?(.*)$/s.exec(content)?.[1] ?? "";
    }
  }

  for (const abandon of abandons) markAbandoned(document, abandon);
  document.errors.push(...document.gates.flatMap(faultsOf));
  if (document.gates.length + document.errors.length === 0)
    document.errors.push({ line: 1, message: 'There is no gate, such as "- [ ] G1: add returns the sum".' });
  document.errors.sort((a, b) => a.line - b.line);
  return document;
}

function markAbandoned(
  { gates, errors }: GatesDocument,
  { text, line }: { text: string; line: number },
): void {
  const [, id, reason] = /^([^\s:]*):?\s*(.*)$/s.exec(text) ?? [];
  const gate = gates.find((each) => each.id === id);
  if (gate && reason) gate.abandoned = reason;
  else errors.push({ line, message: "ABANDON needs the id of a gate, and then a reason." });
}

/** The expression that an EXPECT stands for, or undefined when it is literal text. */
export function patternOf(expected: string): RegExp | undefined {
  const [, source, flags] = /^\/(.+)\/([dgimsuvy]*)$/s.exec(expected) ?? [];
  return source === undefined ? undefined : new RegExp(source, flags);
}

function faultsOf({ id, line, attributes: { CHECK, EXPECT, CWD } }: Gate): Problem[] {
  if (!CHECK && !EXPECT && !CWD) return [];
  if (!CHECK?.text || !EXPECT?.text)
    return [{ line, message: `${id} needs both a CHECK and an EXPECT, or neither for a manual gate.` }];
  // What the user approves must be what they see.
  const hidden = [CHECK, CWD].find((each) => each && /[^\P{Cc}\t]|\p{Bidi_Control}/u.test(each.text));
  if (hidden) return [{ line: hidden.line, message: `${id} holds a control character.` }];
  if (EXPECT.text.length > MAX_PATTERN_LENGTH)
    return [{ line: EXPECT.line, message: `EXPECT is longer than ${MAX_PATTERN_LENGTH} characters.` }];
  try {
    patternOf(EXPECT.text);
    return [];
  } catch (error) {
    return [{ line: EXPECT.line, message: `${messageOf(error)}.` }];
  }
}

/** People write `npm test` in Markdown, and a shell would run that command's output. */
function outOfCodeSpan(text: string): string {
  return /^`([^`]+)`$/.exec(text)?.[1]?.trim() ?? text;
}

/** The lines outside fenced blocks and comments. */
function liveLines(text: string, errors: Problem[]): { content: string; line: number }[] {
  let open: { closing: RegExp; line: number } | undefined;
  const lines = text.split(LINE_END).flatMap((raw, at) => {
    const content = raw.trimEnd();
    const marks = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(content)?.[1];
    if (open) open = open.closing.test(content) ? undefined : open;
    else if (marks) open = { closing: new RegExp(`^\\s*${marks}+$`), line: at + 1 };
    else if (!/^\s*<!--/.test(content)) return { content, line: at + 1 };
    else if (!content.includes("-->")) open = { closing: /-->/, line: at + 1 };
    return [];
  });
  if (open)
    errors.push({ line: open.line, message: "This block is never closed, so it would hide later gates." });
  return lines;
}
