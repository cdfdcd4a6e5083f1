import { randomUUID } from "node:crypto";
import { Refusal } from "./refusal.js";

/** @typedef {{ id: number, name: string, token: string }} User */

/** @type {User[]} */
const users = [];

/** @param {Record<string, unknown>} fields */
export function signUp({ name }) {
  if (typeof name !== "string" || !name) throw new Refusal(400, "A name is needed.");
  if (users.some((user) => user.name === name)) throw new Refusal(409, "That name is taken.");
  const user = { id: users.length + 1, name, token: randomUUID() };
  users.push(user);
  return user;
}

/** @param {string | undefined} authorization */
export function userOf(authorization) {
  const user = users.find(({ token }) => authorization === `Bearer ${token}`);
  if (!user) throw new Refusal(401, "A token is needed.");
  return user;
}
