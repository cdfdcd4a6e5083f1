import fs from "node:fs";
import { type Command, messageOf } from "@bundlebox/core";
import { addonFile, type Kernel, loadKernel, nativeKernel } from "@bundlebox/kernel";

const command: Command<
  Record<never, never>,
  { kind: Kernel["kind"]; file: string; whyPortable: string | null }
> = {
  effect: "read",

  async run(_input, { env }) {
    const [{ kind }, file] = [await loadKernel(env.BB_KERNEL), addonFile()];
    let whyPortable = kind === "native" ? null : "BB_KERNEL asks for it";
    try {
      nativeKernel();
    } catch (error) {
      whyPortable = fs.existsSync(file)
        ? `the native one does not load: ${messageOf(error)}`
        : "no native one is built for this platform";
    }
    return { kind, file, whyPortable };
  },

  render: ({ kind, file, whyPortable }) =>
    whyPortable
      ? `${kind}, as ${whyPortable}. It gives the same answers, more slowly.`
      : `${kind}, from ${file}`,
  next: ({ whyPortable }) => (whyPortable?.includes("native") ? "kernel build" : undefined),
};

export default command;

declare module "@bundlebox/core" {
  interface Commands {
    "kernel status": typeof command;
  }
}
