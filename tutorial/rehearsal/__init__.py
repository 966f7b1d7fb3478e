"""Everything people see: the lesson, the terminal screens and the phone pages."""
