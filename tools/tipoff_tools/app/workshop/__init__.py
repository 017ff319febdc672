"""The workshop: a rule book to read, and a bench beside it on which a house rule is made and measured."""
