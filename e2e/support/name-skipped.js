import { whatIsLacking } from "./needs.js";

/** Names what is skipped on this machine. `.ci/run` sets BB_TEST_ALL, which makes any of it an error. */
export default function setUp() {
  const lacking = whatIsLacking().join(", ");
  if (lacking && process.env.BB_TEST_ALL)
    throw new Error(`Nothing may be skipped, and this machine lacks ${lacking}.`);
  return () => lacking && console.log(`Skipped: the tests that need ${lacking}.`);
}
