"""The colours behind the variables of ``app.tcss``. Text has a contrast of at least 4.5 in both."""

from textual.theme import Theme

THEMES = (
    Theme(
        name="dark",
        foreground="#e2e5ea",
        background="#171a21",
        panel="#2a303c",
        primary="#82b4ff",
        secondary="#9aa4b4",
        accent="#d0a0f0",
        success="#7dd88f",
        warning="#f0c060",
        error="#ff8f88",
        variables={"rule": "#596273"},
    ),
    Theme(
        name="light",
        dark=False,
        foreground="#20242c",
        background="#fcfbf8",
        panel="#e6e8ec",
        primary="#1856b4",
        secondary="#596273",
        accent="#8038b0",
        success="#146c2e",
        warning="#8a5200",
        error="#b42420",
        variables={"rule": "#9aa4b4"},
    ),
)
