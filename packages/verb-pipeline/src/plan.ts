// Flattens a gear and its chain into stages, and refuses whatever is wrong before any of them runs.
import { type Effect, type Host, isUserError, messageOf, suggest, UserError } from "@bundlebox/core";
import { checkInput } from "@bundlebox/core/internal";
import { matchCommand, parseGlobals, parseInput } from "@bundlebox/lib-cli/internal";
import { commandLine } from "@bundlebox/lib-process";
import { factsNamedIn, fillIn } from "./facts.ts";
import { parseGate } from "./gate.ts";
import { type Gear, GEARS_FILE, type Stage } from "./gears.ts";

const EFFECTS: Effect[] = ["read", "exec", "write", "spend"];

export interface PlannedStage extends Omit<Stage, "args"> {
  name: string;
  gear: string;
  /** Tells it from every other stage, whichever chain reaches it. */
  key: string;
  /** Everything after the command's name. */
  args: string[];
  line: string;
  /** Null when the distribution lacks its command. */
  effect: Effect | null;
  isBuiltIn: boolean;
}

export interface GearPlan {
  gear: string;
  /** The most that any stage may do, whatever its gate. */
  effect: Effect;
  stages: PlannedStage[];
}

export async function planGear(host: Host, gears: Map<string, Gear>, name: string): Promise<GearPlan> {
  const stages: PlannedStage[] = [];
  for (const gear of inChainOrder(gears, name.toLowerCase())) {
    for (const [at, stage] of gear.stages.entries()) {
      try {
        const planned = await planStage(host, gear, stage, at);
        checkFacts(planned, stages);
        stages.push(planned);
      } catch (error) {
        if (!isUserError(error)) throw error;
        const place = `${gear.isBuiltIn ? "The" : `${GEARS_FILE}: the`} gear "${gear.name}", stage ${at + 1}`;
        throw new UserError(`${place}: ${error.message}`, error.fix);
      }
    }
  }
  const effect = EFFECTS.findLast((each) => stages.some((stage) => stage.effect === each)) ?? "read";
  return { gear: name.toLowerCase(), effect, stages };
}

/** A gear that two chains reach runs once. */
function inChainOrder(gears: Map<string, Gear>, start: string): Set<Gear> {
  const ordered = new Set<Gear>();
  const visit = (name: string, trail: string[]): void => {
    const gear = gears.get(name);
    const from = trail.length > 0 ? `, which "${trail.at(-1)}" chains` : "";
    if (!gear) throw new UserError(`There is no gear "${name}"${from}.`, suggest(name, [...gears.keys()]));
    if (trail.includes(name))
      throw new UserError(
        `The gears chain in a circle: ${[...trail.slice(trail.indexOf(name)), name].join(" → ")}.`,
        `Take one link out of ${GEARS_FILE}.`,
      );
    if (ordered.has(gear)) return;
    ordered.add(gear);
    for (const next of gear.chain) visit(next, [...trail, name]);
  };
  visit(start, []);
  return ordered;
}

async function planStage(host: Host, gear: Gear, stage: Stage, at: number): Promise<PlannedStage> {
  const words = [...stage.verb.split(/\s+/), ...(stage.args ?? [])];
  const isAbsent = gear.isBuiltIn && !host.list("commands").some(({ name }) => name === stage.verb);
  const { name: verb, wordCount } = isAbsent
    ? { name: stage.verb, wordCount: stage.verb.split(" ").length }
    : matchCommand(host, words);
  if (verb === "pipeline run")
    throw new UserError("A stage cannot run a gear.", 'Name that gear under "chain".');
  const args = words.slice(wordCount);
  if (parseGlobals(args).cwd !== undefined)
    throw new UserError("A stage runs where its gear does.", "Leave --cwd out.");
  const line = [verb, commandLine(args)].join(" ").trim();
  const command = isAbsent ? undefined : await host.load("commands", verb);
  // What a template will hold is not known yet, and "1" passes for text and for a number.
  const sampleArgs = fillIn(args, () => 1);
  if (command) checkInput(verb, command, parseInput(host, command, sampleArgs, 0).input);
  return {
    ...stage,
    verb,
    name: stage.name ?? verb.replaceAll(/\W/g, "_"),
    gear: gear.name,
    key: `${gear.name} ${at + 1} ${line}`,
    args,
    line,
    effect: command?.effect ?? null,
    isBuiltIn: gear.isBuiltIn,
  };
}

function checkFacts({ when, args }: PlannedStage, earlier: PlannedStage[]): void {
  const named = factsNamedIn(args);
  try {
    if (when) named.push(...parseGate(when).facts);
  } catch (error) {
    throw new UserError(
      `"${when}" is no gate: ${messageOf(error)}.`,
      'Write one such as "scan.findings > 0".',
    );
  }
  const names = earlier.map(({ name }) => name);
  for (const fact of named) {
    const [stage = "", field] = fact.split(".");
    if (!names.includes(stage))
      throw new UserError(`"${fact}" names no earlier stage.`, suggest(stage, [...new Set(names)]));
    if (!field) throw new UserError(`"${fact}" is a stage, and no fact.`, `Add a field, as in "${fact}.ok".`);
  }
}
