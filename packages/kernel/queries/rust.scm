(function_item name: (identifier) @name) @function
(function_signature_item name: (identifier) @name) @function
(struct_item name: (type_identifier) @name) @type
(union_item name: (type_identifier) @name) @type
(type_item name: (type_identifier) @name) @type
(enum_item name: (type_identifier) @name) @enum
(trait_item name: (type_identifier) @name) @interface
(impl_item type: [(type_identifier) @name (generic_type type: (type_identifier) @name)]) @impl
(mod_item name: (identifier) @name body: (_)) @module
(macro_definition name: (identifier) @name) @macro
(const_item name: (identifier) @name) @variable
(static_item name: (identifier) @name) @variable

(use_declaration (visibility_modifier) argument: (_) @import.reexport)
(use_declaration argument: (_) @import)
(extern_crate_declaration name: (identifier) @import)
(mod_item name: (identifier) @import.module !body)
; The member of a module is the file that its path attribute names.
((attribute_item (attribute (identifier) @_attribute value: (string_literal (string_content) @member)))
  .
  (mod_item name: (identifier) @import.module !body)
  (#eq? @_attribute "path"))
