import { testRepo } from "@bundlebox/testkit";
import { expect, it } from "vitest";
import { storeResult } from "../src/results.ts";

it("stores an unchanged result once, even with a weight that Python rounded to -0.0", async () => {
  const host = await testRepo().host();
  for (const weight of ["-0.0", "-0.0", "0.5"])
    storeResult(host, "expert.model", JSON.parse(`{ "weights": { "bias": ${weight} } }`));
  expect(host.ledger.read({ types: ["expert.model"] })).toHaveLength(2);
});
