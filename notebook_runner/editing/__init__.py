"""A level being edited: tools, selection and undo."""
