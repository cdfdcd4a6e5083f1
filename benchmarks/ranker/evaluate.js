/** Runs the shipped ranker and brief on each task with the model that never saw it, and scores as `bb bench swebench` does. */
export async function evaluate(bb, tasks, modelOf, countTokens) {
  const outcomes = [];
  for (const [at, { issue, index, history, checks }] of tasks.entries()) {
    const located = await bb.locate(index, issue.text, { history, model: modelOf(at) });
    const briefs = [];
    for (const budget of bb.BUDGETS) {
      const { regions, brief } = await bb.writeBrief(index, located, {
        text: issue.text,
        files: [],
        budget,
        isOnlyCopy: false,
        checks,
      });
      briefs.push({ regions, tokens: countTokens(brief) });
    }
    outcomes.push(
      bb.score(issue, index, {
        ...located,
        files: located.files.map(({ path }) => path),
        briefs,
        milliseconds: 0,
      }),
    );
  }
  return outcomes;
}

export function report(bb, tasks, outcomes) {
  const shown = (share) =>
    share ? `${share.percent} (${Math.round(share.low)}-${Math.round(share.high)})` : "unknown";
  const rows = [...new Set(tasks.map(({ set }) => set))].map((set) => {
    const own = outcomes.filter((_, at) => tasks[at].set === set);
    const { measures, overBudget } = bb.summarise(own);
    return [set, own.length, ...Object.values(measures).map(shown), Object.values(overBudget).join(", ")];
  });
  const bands = bb
    .calibrationOf(outcomes)
    .map(({ from, to, claimed, firstIsGold }) => [
      `${from}-${to}`,
      firstIsGold.of,
      claimed,
      shown(firstIsGold),
    ]);
  return [
    ["Set", "Tasks", ...Object.keys(bb.MEASURES), "Over budget"],
    ...rows,
    [],
    ["Confidence", "Tasks", "Claimed", "First file is gold"],
    ...bands,
  ]
    .map((cells) => cells.join(" | "))
    .join("\n");
}
