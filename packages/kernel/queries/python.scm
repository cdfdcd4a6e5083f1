(decorated_definition definition: (function_definition name: (identifier) @name)) @function
(decorated_definition definition: (class_definition name: (identifier) @name)) @class
(function_definition name: (identifier) @name) @function
(class_definition name: (identifier) @name) @class
(module (expression_statement (assignment left: (identifier) @name) @variable))

(import_statement name: (dotted_name) @import.namespace)
(import_statement name: (aliased_import name: (dotted_name) @import.namespace))
(import_from_statement module_name: (_) @import.star (wildcard_import))
(import_from_statement
  module_name: (_) @import
  name: [(dotted_name) @member (aliased_import name: (_) @member alias: (_) @alias)])
