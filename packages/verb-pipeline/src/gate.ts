// `when` gates, in Kleene's three-valued logic: undefined is unknown.
import jsep, { type BinaryExpression, type CoreExpression, type Expression } from "jsep";
import type { Fact, Facts } from "./facts.ts";

export interface Gate {
  facts: string[];
  holds(facts: Facts): boolean | undefined;
}

type Reader = (facts: Facts) => Fact | undefined;

const COMPARISONS: Record<string, (left: Fact, right: Fact) => boolean> = {
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

for (const word of ["or", "OR"]) jsep.addBinaryOp(word, 1);
for (const word of ["and", "AND"]) jsep.addBinaryOp(word, 2);
for (const word of ["not", "NOT"]) jsep.addUnaryOp(word);

/** Throws, with the cause, for anything but facts, literals, comparisons, `and`, `or` and `not`. */
export function parseGate(text: string): Gate {
  const names: string[] = [];

  const compile = (given: Expression): Reader => {
    const node = given as CoreExpression;
    if (node.type === "Literal" && node.value !== null) return () => node.value as Fact;
    if (node.type === "UnaryExpression" && node.operator === "-" && typeof node.argument.value === "number")
      return () => -Number(node.argument.value);
    if (node.type === "BinaryExpression") return compileBinary(node);
    if (isNot(node)) return not(compile(node.argument));
    const name = nameOf(node);
    names.push(name);
    return (facts) => (Object.hasOwn(facts, name) ? facts[name] : undefined);
  };

  const compileBinary = (node: BinaryExpression): Reader => {
    const compare = COMPARISONS[node.operator];
    // `not a > 0` is read as people mean it, though the parser binds `not` tighter.
    if (compare && isNot(node.left)) return not(compileBinary({ ...node, left: node.left.argument }));
    const [left, right] = [compile(node.left), compile(node.right)];
    if (compare)
      return (facts) => {
        const [first, second] = [left(facts), right(facts)];
        return first === undefined || typeof first !== typeof second
          ? undefined
          : compare(first, second as Fact);
      };
    const decisive = { and: false, "&&": false, or: true, "||": true }[node.operator.toLowerCase()];
    if (decisive === undefined) throw new Error(`"${node.operator}" is not an operator`);
    return (facts) => {
      const sides = [truthOf(left(facts)), truthOf(right(facts))];
      if (sides.includes(decisive)) return decisive;
      return sides.includes(undefined) ? undefined : !decisive;
    };
  };

  const read = compile(jsep(text));
  return { facts: names, holds: (facts) => truthOf(read(facts)) };
}

function isNot(node: Expression): node is jsep.UnaryExpression {
  return node.type === "UnaryExpression" && /^(?:not|!)$/i.test(String(node.operator));
}

function not(inner: Reader): Reader {
  return (facts) => {
    const truth = truthOf(inner(facts));
    return truth === undefined ? undefined : !truth;
  };
}

function truthOf(fact: Fact | undefined): boolean | undefined {
  return fact === undefined ? undefined : Boolean(fact);
}

function nameOf(given: Expression): string {
  const node = given as CoreExpression;
  if (node.type === "Identifier") return node.name;
  if (node.type === "MemberExpression" && !node.computed)
    return `${nameOf(node.object)}.${nameOf(node.property)}`;
  throw new Error("it may hold only facts, numbers, quoted text, comparisons, and, or and not");
}
