(class_declaration name: (identifier) @name) @class
(record_declaration name: (identifier) @name) @class
(struct_declaration name: (identifier) @name) @type
(delegate_declaration name: (identifier) @name) @type
(interface_declaration name: (identifier) @name) @interface
(enum_declaration name: (identifier) @name) @enum
(namespace_declaration name: (_) @name) @module
(file_scoped_namespace_declaration name: (_) @name) @module
(method_declaration name: (identifier) @name) @method
(constructor_declaration name: (identifier) @name) @method
(local_function_statement name: (identifier) @name) @function
(property_declaration name: (identifier) @name) @variable
(field_declaration (variable_declaration (variable_declarator name: (identifier) @name))) @variable

(using_directive name: (_) [(identifier) (qualified_name)] @import.namespace)
(using_directive [(identifier) (qualified_name)] @import.star !name)
