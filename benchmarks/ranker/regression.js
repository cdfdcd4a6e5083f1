// Softmax regression: each list is one choice among rows, and the weights make its gold rows likely.

/** @typedef {{ rows: Float64Array[], gold: number[], weight: number }} List */

/** Newton's method with an L2 penalty. The loss is convex, so the answer does not depend on a seed. @param {List[]} lists */
export function fitSoftmax(lists, size, penalty) {
  let weights = new Float64Array(size);
  const lossAt = (trial) =>
    lists.reduce(
      (sum, { rows, gold, weight }) => {
        const chances = chancesOf(rows, trial);
        return (
          sum - (weight * gold.reduce((logs, at) => logs + Math.log(chances[at] + 1e-300), 0)) / gold.length
        );
      },
      (penalty * dot(trial, trial)) / 2,
    );

  for (let loss = lossAt(weights), gain = Infinity; gain > 0.01;) {
    const gradient = weights.map((weight) => penalty * weight);
    const hessian = Array.from(weights, (_, row) => new Float64Array(size).fill(penalty, row, row + 1));
    for (const list of lists) accumulate(list, weights, gradient, hessian);
    const step = solve(hessian, gradient);
    gain = 0;
    for (let length = 1; length > 0.001 && gain === 0; length /= 2) {
      const trial = weights.map((weight, at) => weight - length * step[at]);
      const trialLoss = lossAt(trial);
      if (trialLoss < loss) [weights, gain, loss] = [trial, loss - trialLoss, trialLoss];
    }
  }
  return weights;
}

export function chancesOf(rows, weights) {
  const scores = rows.map((row) => dot(row, weights));
  const most = scores.reduce((a, b) => Math.max(a, b));
  const raised = scores.map((score) => Math.exp(score - most));
  const total = raised.reduce((a, b) => a + b);
  return raised.map((value) => value / total);
}

/** Fills the lower triangle of the Hessian only. */
function accumulate({ rows, gold, weight }, weights, gradient, hessian) {
  const size = weights.length;
  const chances = chancesOf(rows, weights);
  const mean = new Float64Array(size);
  for (const [at, row] of rows.entries()) for (let i = 0; i < size; i++) mean[i] += chances[at] * row[i];
  for (let i = 0; i < size; i++)
    gradient[i] += weight * (mean[i] - gold.reduce((sum, at) => sum + rows[at][i], 0) / gold.length);
  const apart = new Float64Array(size);
  for (const [at, row] of rows.entries()) {
    if (chances[at] < 1e-4) continue;
    for (let i = 0; i < size; i++) {
      apart[i] = row[i] - mean[i];
      const [line, scaled] = [hessian[i], weight * chances[at] * apart[i]];
      for (let j = 0; j <= i; j++) line[j] += scaled * apart[j];
    }
  }
}

/** By Cholesky factors, in place. */
function solve(lower, right) {
  const size = right.length;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      const rest = lower[i][j] - dot(lower[i].subarray(0, j), lower[j]);
      lower[i][j] = i === j ? Math.sqrt(rest) : rest / lower[j][j];
    }
  }
  const answer = right.slice();
  for (let i = 0; i < size; i++) answer[i] = (answer[i] - dot(lower[i].subarray(0, i), answer)) / lower[i][i];
  for (let i = size - 1; i >= 0; i--) {
    for (let j = i + 1; j < size; j++) answer[i] -= lower[j][i] * answer[j];
    answer[i] /= lower[i][i];
  }
  return answer;
}

function dot(a, b) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}
