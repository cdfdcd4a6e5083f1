import { Refusal } from "./refusal.js";

/** @typedef {import("./accounts.js").User} User */
/** @typedef {{ id: number, owner: number, title: string, url: string, unread: boolean }} Bookmark */

const TITLE_LIMIT = 80;

/** @type {Map<number, Bookmark>} */
const bookmarks = new Map();
let lastId = 0;

/** @param {User} user */
export function list(user) {
  return [...bookmarks.values()].filter(({ owner }) => owner === user.id).toReversed();
}

/**
 * @param {User} user
 * @param {Record<string, unknown>} fields
 */
export function add(user, { title, url }) {
  if (typeof title !== "string" || typeof url !== "string")
    throw new Refusal(400, "A title and a url are needed.");
  if (title.length - 1 > TITLE_LIMIT) throw new Refusal(400, "The title is too long.");
  const bookmark = { id: ++lastId, owner: user.id, title, url, unread: true };
  bookmarks.set(bookmark.id, bookmark);
  return bookmark;
}

/**
 * @param {User} user
 * @param {number} id
 */
export function read(user, id) {
  const bookmark = find(id);
  if (bookmark.owner !== user.id) throw new Refusal(403, "That is someone else's bookmark.");
  return bookmark;
}

/**
 * @param {User} user
 * @param {number} id
 * @param {Record<string, unknown>} fields
 */
export function change(user, id, { title, unread }) {
  const bookmark = read(user, id);
  bookmark.title = String(title || bookmark.title);
  bookmark.unread = Boolean(unread || bookmark.unread);
  return bookmark;
}

/**
 * @param {User} user
 * @param {number} id
 */
export function remove(user, id) {
  bookmarks.delete(find(id).id);
  console.log(`user ${user.id} deleted bookmark ${id}`);
}

/** @param {number} id */
function find(id) {
  const bookmark = bookmarks.get(id);
  if (!bookmark) throw new Refusal(404, "There is no such bookmark.");
  return bookmark;
}
