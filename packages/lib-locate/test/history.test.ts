import { countTerms } from "@bundlebox/kernel";
import { expect, it } from "vitest";
import { testRepo } from "../../testkit/src/index.ts";
import { commitAt, commitCount, readHistory } from "../src/history.ts";

it("follows new commits and resets, and leaves out sweeps", async () => {
  const repo = testRepo({ "cart.js": "1", "tax.js": "1" });
  const host = await repo.host();
  const read = async () => {
    const history = await readHistory(host);
    const commits = Array.from({ length: commitCount(history) }, (_, at) => commitAt(history, at));
    return { changed: commits.map(({ changed }) => changed.join()), newest: [...commits[0].subject] };
  };
  repo.commit({ "tax.js": "2" }, "Round the tax");
  const before = { changed: ["tax.js", "cart.js,tax.js"], newest: [...countTerms("Round the tax")] };
  expect(await read()).toEqual(before);

  repo.commit(Object.fromEntries(Array.from({ length: 21 }, (_, at) => [`${at}.js`, ""])), "Sweep");
  expect(await read()).toEqual(before);
  repo.commit({ "cart.js": "2" }, "Empty the cart");
  expect(await read()).toEqual({
    changed: ["cart.js", ...before.changed],
    newest: [...countTerms("Empty the cart")],
  });

  repo.git("reset", "--hard", "HEAD~2");
  expect(await read()).toEqual(before);
});
