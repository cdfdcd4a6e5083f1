import type { Detector } from "@bundlebox/core";
import { clip, count } from "@bundlebox/lib-text";
import { type Marker, markersIn } from "./markers.ts";

const MARKERS_SHOWN = 5;

export default {
  severity: "info",
  precision: "exact",
  kind: "investigate",
  messages: {
    census: "{{markers}} under {{folder}}: {{tally}}",
    spelling: "{{word}} is missed by a search for {{marker}}",
  },
  reportOnly: true,
  textOnly: true,

  async collect(file) {
    if (!file.language || file.role === "generated" || file.role === "vendored") return undefined;
    const markers = await markersIn(file);
    return markers.length > 0 ? markers.map(({ word, line, text }) => ({ word, line, text })) : undefined;
  },

  checkProject({ report }, markersByPath) {
    const all = [...markersByPath].flatMap(([path, markers]) =>
      markers.map((marker) => ({ ...marker, path })),
    );
    for (const folder of new Set(all.map(({ path }) => topFolderOf(path)))) {
      const markers = all.filter(({ path }) => topFolderOf(path) === folder);
      const words = markers.map(({ word }) => word.toUpperCase());
      const tally = [...new Set(words)]
        .toSorted()
        .map((word) => `${words.filter((each) => each === word).length} ${word}`);
      report({
        messageId: "census",
        data: {
          markers: count(markers.length, "marker"),
          folder: folder === "." ? "the root" : `${folder}/`,
          tally: tally.join(", "),
        },
        path: markers[0]?.path,
        line: markers[0]?.line ?? 1,
        key: folder,
        evidence: markers
          .slice(0, MARKERS_SHOWN)
          .map(({ path, line, text }) => `${path}:${line} ${clip(text, 80)}`)
          .join("\n"),
      });
    }
    for (const { word, path, line, text } of all.filter(
      (marker) => marker.word !== marker.word.toUpperCase(),
    ))
      report({
        messageId: "spelling",
        data: { word, marker: word.toUpperCase() },
        path,
        line,
        evidence: text,
        mechanical: true,
      });
  },
} satisfies Detector<Omit<Marker, "start">[]>;

function topFolderOf(path: string): string {
  return path.includes("/") ? path.slice(0, path.indexOf("/")) : ".";
}
