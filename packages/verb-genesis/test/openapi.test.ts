import { expect, it } from "vitest";
import { parse } from "yaml";
import { refusalsOf, worldOf } from "./support.ts";

const SPEC = `openapi: 3.0.3
info: { title: Zoo, version: "1" }
servers:
  - url: https://{host}/{version}
    variables: { host: { default: zoo.example.com }, version: { default: v2 } }
security: [{ key: [] }]
paths:
  /animals:
    get:
      security: []
      parameters: [{ name: kind, in: query, required: true, schema: { type: string, enum: [cat] } }]
      responses:
        200: { description: All, content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Animal" } } } } }
    post:
      tags: [Keeping]
      description: Adds one. An animal must have been vaccinated.
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Animal" } } } }
      responses:
        201: { $ref: "#/components/responses/One" }
        401: { description: No key }
        422: { description: Invalid }
  /animals/{animalId}:
    parameters: [{ name: animalId, in: path, required: true, schema: { type: string, format: uuid } }]
    get:
      responses:
        200: { $ref: "#/components/responses/One" }
        404: { $ref: "errors.yaml#/NotFound" }
  /photos:
    post:
      requestBody: { content: { image/png: {} } }
      responses: { 201: { description: Kept } }
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Key }
  responses:
    One: { description: One, content: { application/json: { schema: { $ref: "#/components/schemas/Animal" } } } }
  schemas:
    Animal:
      allOf:
        - { type: object, required: [id], properties: { id: { type: string, readOnly: true } } }
        - required: [name, legs]
          properties:
            name: { type: string, maxLength: 10, example: Tom }
            legs: { type: integer, nullable: true, minimum: 2 }
            mother: { $ref: "#/components/schemas/Animal" }
`;

it("reads operations with their lines, security, schemas and refusals", async () => {
  const world = await worldOf(SPEC, "zoo.yaml");
  expect(
    world.capabilities.map(({ id, surface, line, access, obstacle }) => [
      id,
      surface,
      line,
      access,
      obstacle,
    ]),
  ).toEqual([
    ["GET /animals", "animals", 9, "public", undefined],
    ["POST /animals", "keeping", 14, "protected", undefined],
    ["GET /animals/{animalId}", "animals", 24, "protected", undefined],
    ["POST /photos", "photos", 29, "protected", "its request is image/png"],
  ]);
  expect(world.rules.map(({ kind, line }) => [kind, line])).toEqual([
    ["refuses", 20],
    ["refuses", 21],
    ["must", 16],
    ["refuses", 27],
  ]);
  expect(refusalsOf(world)["POST /animals"]).toEqual([
    "anonymous 401",
    "without name 422",
    "too-long name 10 422",
  ]);
  expect(world.unknown).toEqual([
    { line: 24, text: "errors.yaml#/NotFound", why: "a reference that is not in this file" },
  ]);

  // Only what is required is promised, and the mother is not.
  const json_type = { id: ["str"], name: ["str"], legs: ["int", "null"] };
  expect(world.seeds["get-animals"].steps).toEqual([
    {
      do: "GET /animals?kind=cat",
      expect: { status: 200, json_type: { _list: ["list"] }, each: { _list: { json_type } } },
    },
  ]);
  expect(world.seeds["post-animals"].steps).toMatchObject([
    {
      as: "user",
      body: { name: "Tom", legs: 2 },
      expect: { status: 201, json_type },
      save: { animals_id: "id" },
    },
    { do: "GET /animals/{{animals_id}}", expect: { json: { name: "Tom", legs: 2 } } },
  ]);
  expect(world.seeds["get-animals-animalid-missing"].steps[0].do).toBe(
    "GET /animals/00000000-0000-4000-8000-000000000000",
  );
  expect(world.problems).toEqual([]);
});

it("never points the persona at the document's own server, and asks for the key as a secret", async () => {
  const { repo, secrets } = await worldOf(SPEC, "zoo.yaml");
  expect(JSON.parse(repo.read(".bundlebox/cookbook/zoo/persona.json"))).toMatchObject({
    base: "http://127.0.0.1:3000/v2",
    actors: { user: { headers: { "X-Key": "{{secret.user}}" } } },
  });
  expect(secrets).toEqual(["BB_SECRET_USER"]);
});

it("gives the same seeds from JSON, whatever the file is called", async () => {
  const steps = ({ seeds }) => Object.values(seeds).map((seed) => seed.steps);
  const fromJson = await worldOf(`// Exported\n${JSON.stringify(parse(SPEC), null, 2)}`, "spec");
  expect(steps(fromJson)).toEqual(steps(await worldOf(SPEC, "zoo.yaml")));
  const { line } = fromJson.routes["POST /animals"];
  expect(fromJson.repo.read("spec").split("\n")[line - 1].trim()).toBe('"post": {');
});

it.for([
  ["swagger: '2.0'\npaths: {}\n", "a.yaml is Swagger 2."],
  ["name: ci\n", "a.yaml is not OpenAPI 3"],
  ["openapi: 3.1.0\npaths:\n  /a: [\n  b: c: d\n", "a.yaml:4: the file is not YAML or JSON"],
  ['{\n"openapi": "3.1.0"\n"paths": {}}', "a.yaml:3: the file is not valid JSON"],
  ["openapi: 3.1.0\npaths: &a\n  /a: *a\n", "a.yaml:1: the file is nested over 200 levels deep"],
  ["openapi: 3.1.0\npaths: 7\n", "a.yaml names no route"],
])("refuses %j by name", async ([text, message]) => {
  const { exitCode, error } = await worldOf(text, "a.yaml");
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining(message)]);
});

it("reads what it can of a document with wrong types and a reference to itself", async () => {
  const loop = { $ref: "#/components/loop" };
  const operation = {
    tags: 1,
    parameters: [null, loop],
    security: "x",
    requestBody: 3,
    responses: { 200: loop, 404: null },
  };
  const world = await worldOf(
    { openapi: "3.1.0", servers: 1, paths: { "/a": { get: operation, put: null } }, components: { loop } },
    "a.json",
  );
  expect(Object.keys(world.routes)).toEqual(["GET /a", "PUT /a"]);
  expect(world.unknown).toMatchObject([{ text: "#/components/loop" }]);
});
