(class_declaration name: (name) @name) @class
(trait_declaration name: (name) @name) @class
(interface_declaration name: (name) @name) @interface
(enum_declaration name: (name) @name) @enum
(namespace_definition name: (namespace_name) @name) @module
(function_definition name: (name) @name) @function
(method_declaration name: (name) @name) @method
(const_declaration (const_element . (name) @name)) @variable

(namespace_use_declaration
  (namespace_use_clause . (qualified_name (name) @member) @import alias: (name)? @alias))
(namespace_use_declaration (namespace_use_clause . (name) @import))
(namespace_use_declaration
  (namespace_name) @import.group
  body: (namespace_use_group (namespace_use_clause . [(name) (qualified_name)] @member alias: (name)? @alias)))
(include_expression (_) @import.star)
(include_once_expression (_) @import.star)
(require_expression (_) @import.star)
(require_once_expression (_) @import.star)
