; Shared by C and C++.

(function_definition declarator: (function_declarator declarator: (identifier) @name)) @function
(function_definition declarator: (_ (function_declarator declarator: (identifier) @name))) @function
(function_definition
  declarator: (pointer_declarator
    (pointer_declarator (function_declarator declarator: (identifier) @name)))) @function
(declaration declarator: (function_declarator declarator: (identifier) @name)) @prototype
(declaration declarator: (pointer_declarator (function_declarator declarator: (identifier) @name))) @prototype

(struct_specifier name: (type_identifier) @name body: (_)) @type
(union_specifier name: (type_identifier) @name body: (_)) @type
(enum_specifier name: (type_identifier) @name body: (_)) @enum
(type_definition
  declarator: [
    (type_identifier) @name
    (pointer_declarator declarator: (type_identifier) @name)
    (function_declarator (parenthesized_declarator (pointer_declarator declarator: (type_identifier) @name)))
  ]) @type
(preproc_def name: (identifier) @name value: (_)) @macro
(preproc_function_def name: (identifier) @name) @macro
(translation_unit
  (declaration
    declarator: (init_declarator declarator: [(identifier) @name (_ declarator: (identifier) @name)])) @variable)

(preproc_include path: [(string_literal) (system_lib_string)] @import.star)
