import assert from "node:assert/strict";
import { test } from "node:test";
import { cartTotal } from "../src/cart.js";

const items = [{ name: "tea", priceCents: 450, quantity: 2 }];

test("adds up the items", () => assert.equal(cartTotal(items), 900));
test("takes off a discount", () => assert.equal(cartTotal(items, 10), 810));
