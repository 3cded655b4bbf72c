"""The one way to translate: English text in the source, and one gettext catalogue of its Japanese.

Code that knows its reader calls a ``Translator``, always named ``tr``. Code that does not, such as code that
raises an error, makes a ``Message`` for a front end to translate later. No language is process-wide.

>>> tr = Translator("ja")
>>> message = Message("there is no such file")
>>> tr(message), str(message)
('ファイルがありません', 'there is no such file')

After changing a text, run ``python tools/update_catalogue.py`` and fill in ``ja.po``.
"""

from toukei.i18n.translator import LANGS, Lang, Message, Translator

__all__ = ["LANGS", "Lang", "Message", "Translator"]
