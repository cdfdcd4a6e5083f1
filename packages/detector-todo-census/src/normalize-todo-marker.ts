import type { Fixer } from "@bundlebox/core";
import { markersIn } from "./markers.ts";

export default {
  async propose({ rule, path, line }, project) {
    const file = rule === "spelling" && (await project.read(path));
    if (!file) return undefined;
    const markers = (await markersIn(file)).filter((marker) => marker.line === line);
    return {
      path,
      edits: markers.map(({ word, start }) => ({
        start,
        end: start + word.length,
        text: word.toUpperCase(),
      })),
    };
  },
} satisfies Fixer;
