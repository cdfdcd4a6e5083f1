; Shared by JavaScript, TypeScript and TSX. See ../README.md for the captures.

(function_declaration name: (identifier) @name) @function
(generator_function_declaration name: (identifier) @name) @function
(class_declaration name: (_) @name) @class
(method_definition name: [(property_identifier) (private_property_identifier)] @name) @method

(variable_declarator
  name: (identifier) @name
  value: [(arrow_function) (function_expression) (generator_function)]) @function
(assignment_expression
  left: [(identifier) @name (member_expression property: (property_identifier) @name)]
  right: [(arrow_function) (function_expression)]) @function
(pair key: (property_identifier) @name value: [(arrow_function) (function_expression)]) @method
(arguments (function_expression name: (identifier) @name) @function)

; A variable that only holds what was required declares nothing.
(variable_declarator
  name: (identifier) @name
  value: [
    (call_expression function: (identifier) @_callee)
    (member_expression object: (call_expression function: (identifier) @_callee))
  ]
  (#eq? @_callee "require")) @import.binding
(program (_ (variable_declarator name: (identifier) @name) @variable))
(export_statement (_ (variable_declarator name: (identifier) @name) @variable))

(import_statement
  (import_clause (namespace_import "*" @member (identifier) @alias))
  source: (string (string_fragment) @import.namespace))
(import_statement (import_clause (identifier) @alias) source: (string (string_fragment) @import))
; A list is taken whole: a match for each name would stay open until the source, at quadratic cost.
(import_statement (import_clause (named_imports) @member) source: (string (string_fragment) @import))
(import_statement source: (string (string_fragment) @import))

(export_statement "*" source: (string (string_fragment) @import.star.reexport))
(export_statement
  (namespace_export "*" @member (_) @alias)
  source: (string (string_fragment) @import.namespace.reexport))
(export_statement (export_clause) @member source: (string (string_fragment) @import.reexport))

(call_expression function: (import) arguments: (arguments . (string (string_fragment) @import.dynamic)))
(variable_declarator
  name: (object_pattern
    [
      (shorthand_property_identifier_pattern) @member
      (pair_pattern key: (_) @member value: (identifier)? @alias)
      (object_assignment_pattern left: (_) @member)
      (rest_pattern) @member
    ])
  value: (call_expression
    function: (identifier) @_callee
    arguments: (arguments . (string (string_fragment) @import)))
  (#eq? @_callee "require"))
(member_expression
  object: (call_expression
    function: (identifier) @_callee
    arguments: (arguments . (string (string_fragment) @import)))
  property: (_) @member
  (#eq? @_callee "require"))
(call_expression
  function: (identifier) @_callee
  arguments: (arguments . (string (string_fragment) @import.namespace))
  (#eq? @_callee "require"))
