import { UserError } from "@bundlebox/core";
import type { Phase } from "@bundlebox/lib-bound";
import { checkMarkdown } from "@bundlebox/lib-input";
import { clip, stripControls } from "@bundlebox/lib-text";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

const HEADING = /^(?:\d+[.)]\s+)?phase[\s_-]*(\d+(?:\.\d+)*[a-z]?)\b[\s:.)–—-]*(.*)$/is;

/** A phase is a heading such as "Phase 2: Parse dates". Under it, "Goal:" and "Check: `command`" lines are read. */
export function readPhases(markdown: string, file: string): Phase[] {
  checkMarkdown(file, markdown);
  const phases: Phase[] = [];
  let open: { phase: Phase; depth: number } | undefined;
  for (const node of fromMarkdown(stripControls(markdown.replaceAll(/\r\n?/g, "\n"))).children) {
    const place = `${file}:${node.position?.start.line}`;
    if (node.type !== "heading") {
      for (const line of linesOf(node)) readLine(line, open?.phase, place);
      continue;
    }
    const [, number, title = ""] = HEADING.exec(textOf(node).trim()) ?? [];
    if (open && node.depth <= open.depth) open = undefined;
    if (number === undefined) continue;
    const id = `PHASE-${number.toUpperCase().replace(/^\d+/, (whole) => String(Number(whole)).padStart(3, "0"))}`;
    if (phases.some((phase) => phase.id === id))
      throw new UserError(`${place}: ${id} is there twice.`, "Give each phase its own number.");
    open = {
      phase: { id, title: clip(title.replaceAll("\0", ""), 200), goal: "", checks: [] },
      depth: node.depth,
    };
    phases.push(open.phase);
  }
  if (phases.length === 0)
    throw new UserError(`${file} has no phase.`, 'Give each a heading, such as "## Phase 1: Parse dates".');
  return phases.map((phase) => ({ ...phase, goal: phase.goal || phase.title }));
}

/** What would otherwise be dropped in silence is refused. */
function readLine(line: string, phase: Phase | undefined, place: string): void {
  if (/^#+\s*phase[\s_-]*\d/i.test(line.trim()))
    throw new UserError(
      `${place}: "${clip(line, 40)}" is not a heading.`,
      'Put an ordinary space after the "#".',
    );
  const [, label, rest = ""] = /^(?:\[[ x]\]\s+)?(goal|checks?)\s*:\s*(.*)$/i.exec(line.trim()) ?? [];
  if (!label) return;
  if (!phase) {
    if (label.toLowerCase() === "goal" || !rest.includes("\0")) return;
    throw new UserError(`${place}: this check is in no phase.`, "Move it under one, or give it as --check.");
  }
  if (label.toLowerCase() === "goal") phase.goal ||= clip(rest.replaceAll("\0", ""), 500);
  else {
    const commands = rest.split("\0").filter((_, at) => at % 2 === 1);
    if (commands.length === 0)
      throw new UserError(
        `${place}: a check of ${phase.id} names no command.`,
        "Write it as: Check: `npm test`",
      );
    phase.checks.push(...commands);
  }
}

function linesOf(node: Nodes): string[] {
  if (node.type === "paragraph") return textOf(node).split("\n");
  return node.type === "list" || node.type === "listItem" ? node.children.flatMap(linesOf) : [];
}

/** Code stands between NULs, which the parser lets into no text. */
function textOf(node: Nodes): string {
  if (node.type === "inlineCode") return `\0${node.value.replaceAll("\n", " ")}\0`;
  if (node.type === "break") return "\n";
  if (node.type === "text") return node.value;
  return "children" in node ? node.children.map(textOf).join("") : "";
}
