- id: rules-lint
  name: rules-lint
  description: Check Tipoff rule sets, house rules and cards.
  entry: rules-lint
  language: python
  types: [yaml]
  exclude: (^|/)\.
  require_serial: true
