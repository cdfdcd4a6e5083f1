/** @typedef {{ name: string, priceCents: number, quantity: number }} Item */

/** @param {Item[]} items */
export function subtotal(items) {
  return items.reduce((sum, { priceCents, quantity }) => sum + priceCents * quantity, 0);
}

/**
 * @param {Item[]} items
 * @param {number} [discountPercent]
 */
export function cartTotal(items, discountPercent = 0) {
  return Math.round(subtotal(items) * (1 - discountPercent / 100));
}
