"""The static site: the candidate's web app, run inside the browser by Pyodide.

``build.py`` makes the site. ``prepare.py`` runs in Pyodide while it is built, and ``host.py`` in the browser.
``public/`` holds the scripts: ``loader.js`` sends the page's requests to ``python-worker.js``, which stores
the record through ``stored-folder.js`` before it answers, and ``service-worker.js`` keeps the site offline.
"""
