"""A candidate's record and coach. There is no screen code here.

Start from ``Coach(bank, Record.open())``: it gives each kind of practice as a ``Run``, and the exam as a
``Mock``. Every call that writes has committed when it returns.

Underneath: ``database`` (the file and its schema), ``log`` (one answer), ``state`` (what is derived from the
log), ``ability`` (the estimator), ``schedule`` (FSRS), ``outlook`` (topics as they stand today), ``forecast``
(the expected score) and ``selector`` (what to ask next).
"""
