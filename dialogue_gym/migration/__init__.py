"""Where old formats end: what an earlier release stored becomes today's format as it is opened.

The user's file is only read. Each step is a function of plain JSON that knows none of today's
classes, so a later change of those cannot alter it. To change a format, add a step.
"""
