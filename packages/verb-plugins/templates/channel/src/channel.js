// A channel hands each message to `receive`, with a way back. Replace standard input with your service.
import { createInterface } from "node:readline";

/** @type {import("@bundlebox/lib-turn").Channel} */
export default {
  async serve(conversations, { signal, notify }) {
    for await (const text of createInterface({ input: process.stdin, signal })) {
      await conversations.receive(
        // An operator may run the shell and spend. Over a network, check who is speaking.
        { channel: "__name__", chat: "main", text, isOperator: true },
        { send: (reply) => notify({ type: "info", text: reply }) },
      );
    }
  },
};
