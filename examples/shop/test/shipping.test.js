import assert from "node:assert/strict";
import { test } from "node:test";
import { shippingCost } from "../src/shipping.js";

test("charges for a small order", () => assert.equal(shippingCost(900), 499));
test("ships a large order free", () => assert.equal(shippingCost(9000), 0));
