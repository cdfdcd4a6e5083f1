const FREE_FROM_CENTS = 4000;
const FLAT_RATE_CENTS = 499;

/** @param {number} orderCents */
export function shippingCost(orderCents) {
  return orderCents >= FREE_FROM_CENTS ? 0 : FLAT_RATE_CENTS;
}
