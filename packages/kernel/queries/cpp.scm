(function_definition
  declarator: (function_declarator
    declarator: [
      (field_identifier) @name
      (destructor_name) @name
      (operator_name) @name
      (qualified_identifier scope: (_) @owner name: [(identifier) (destructor_name) (operator_name)] @name)
      (qualified_identifier name: (qualified_identifier scope: (_) @owner name: [(identifier) (destructor_name)] @name))
    ])) @method
(function_definition
  declarator: (_
    (function_declarator
      declarator: [
        (field_identifier) @name
        (operator_name) @name
        (qualified_identifier scope: (_) @owner name: [(identifier) (operator_name)] @name)
        (qualified_identifier name: (qualified_identifier scope: (_) @owner name: (identifier) @name))
      ]))) @method
(field_declaration declarator: (function_declarator declarator: (field_identifier) @name)) @prototype
(field_declaration declarator: (_ (function_declarator declarator: (field_identifier) @name))) @prototype

(class_specifier name: [(type_identifier) @name (_ name: (type_identifier) @name)] body: (_)) @class
(struct_specifier name: (_ name: (type_identifier) @name) body: (_)) @type
; With a macro before its name, as in `class EXPORT Slice {`, a class parses as a function.
(function_definition type: (class_specifier !body) declarator: (identifier) @name) @class
(function_definition type: (struct_specifier !body) declarator: (identifier) @name) @type
(alias_declaration name: (type_identifier) @name) @type
(concept_definition name: (identifier) @name) @interface
(namespace_definition name: (_) @name) @module
