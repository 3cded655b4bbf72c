"""The browser app: one WSGI application over the study core. It only draws.

``server.py`` runs it on this computer for ``toukei web``, behind ``guard.py``; ``site`` runs it in a browser.

Every address is ``./?page=NAME&…``, so the app works from any path. ``pages/NAME.py`` answers it with its
``get(visit)`` or ``post(visit)``; ``?page=tutor.NAME`` is ``tutor/NAME.py``, on the server only. An answer is
a whole page, a redirect, a download, or fragments, each of which replaces the element that has its id.
``static/app.js`` lists the attributes by which a page asks for more than links and forms.
"""
