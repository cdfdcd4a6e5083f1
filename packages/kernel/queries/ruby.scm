(class name: [(constant) @name (scope_resolution name: (constant) @name)]) @class
(module name: [(constant) @name (scope_resolution name: (constant) @name)]) @module
(method name: (_) @name) @method
(singleton_method name: (_) @name) @method
(assignment left: (constant) @name) @variable

(call
  !receiver
  method: (identifier) @_callee
  arguments: (argument_list . (string . (string_content) @import.star.relative .))
  (#eq? @_callee "require_relative"))
(call
  !receiver
  method: (identifier) @_callee
  arguments: (argument_list (string . (string_content) @import.star .))
  (#any-of? @_callee "require" "autoload"))
