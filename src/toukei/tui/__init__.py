"""The Textual app.

``app`` keeps a stack of views and passes them keys and clicks. A view (``view``) lists its keys and draws
itself as lines of text (``lines``); ``frame`` adds the title and key bars, and one widget (``sheet``) paints
the result. Nothing is mounted after start-up, so a key press costs one repaint, and keys typed ahead
reach the right view. All wording is in ``words``; what to ask and what to remember is ``toukei.study``'s job.
"""
