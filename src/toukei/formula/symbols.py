"""The commands and characters that the LaTeX subset allows."""

from toukei.formula.nodes import Atom, Kind

THIN, SPACE, QUAD, QQUAD = "\u2009", "\u2005", "\u2003", "\u2003\u2003"


def _commands(kind: Kind, pairs: str) -> dict[str, Atom]:
    """Atoms by command, from words that alternate between a command's name and its character."""
    words = pairs.split()
    return {"\\" + name: Atom(kind, text) for name, text in zip(words[::2], words[1::2], strict=True)}


def _characters(kind: Kind, characters: str) -> dict[str, Atom]:
    return {character: Atom(kind, character) for character in characters}


COMMANDS: dict[str, Atom] = {
    **_commands(
        "letter",
        """alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ
        mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω ell ℓ""",
    ),
    **_commands("name", "Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω"),
    **_commands("binary", "times × cdot · div ÷ pm ± mp ∓ cap ∩ cup ∪ setminus ∖ ast ∗"),
    **_commands(
        "relation",
        """approx ≈ fallingdotseq ≒ ne ≠ neq ≠ lt < gt > le ≤ leq ≤ leqq ≦ ge ≥ geq ≥ geqq ≧ ll ≪ gg ≫
        sim ∼ simeq ≃ equiv ≡ propto ∝ perp ⊥ mid ∣ in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃
        to → rightarrow → Rightarrow ⇒ implies ⇒ Longrightarrow ⇒ Leftarrow ⇐
        iff ⇔ Leftrightarrow ⇔ Longleftrightarrow ⇔ therefore ∴""",
    ),
    **_commands(
        "ordinary",
        "infty ∞ emptyset ∅ varnothing ∅ ldots … dots … cdots ⋯ partial ∂ top ⊤ square □ $ $ # # & & _ _",
    ),
    **_commands("postfix", "% % prime ′"),
    **_commands("punctuation", "colon :"),
    **_commands("big", "sum ∑ prod ∏ int ∫ iint ∬ lim lim"),
    **_commands("function", "log log ln ln exp exp max max min min Pr Pr sin sin cos cos"),
    **_commands("open", "{ { lbrace { lfloor ⌊ lceil ⌈ lvert |"),
    **_commands("close", "} } rbrace } rfloor ⌋ rceil ⌉ rvert |"),
    **_commands("bar", "vert |"),
    "\\,": Atom("space", THIN),
    "\\:": Atom("space", SPACE),
    "\\;": Atom("space", SPACE),
    "\\ ": Atom("space", SPACE),
    "\\quad": Atom("space", QUAD),
    "\\qquad": Atom("space", QQUAD),
}

CHARACTERS: dict[str, Atom] = {
    **{atom.text: atom for atom in COMMANDS.values() if not atom.text.isascii()},
    **_characters("letter", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    **_characters("binary", "+−/"),
    **_characters("relation", "=<>:"),
    **_characters("punctuation", ",;、，。"),
    **_characters("postfix", "!"),
    **_characters("ordinary", '.?@"'),
    **_characters("open", "(["),
    **_characters("close", ")]"),
    **_characters("bar", "|"),
    "-": Atom("binary", "−"),
    "*": Atom("binary", "∗"),
    "'": Atom("postfix", "′"),
    "％": Atom("postfix", "%"),
}

FRACTIONS = ("\\frac", "\\dfrac", "\\tfrac")
BINOMIALS = ("\\binom", "\\dbinom")
ACCENTS = {
    "\\hat": "hat",
    "\\widehat": "hat",
    "\\bar": "bar",
    "\\overline": "bar",
    "\\tilde": "tilde",
    "\\widetilde": "tilde",
}
IGNORED = frozenset(
    ["\\!", "\\displaystyle", "\\limits"]
    + [f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")]
)
"""Fine points of size and position, which each renderer settles for itself."""

KNOWN_COMMANDS = sorted(
    {*COMMANDS, *FRACTIONS, *BINOMIALS, *ACCENTS, *IGNORED}
    | {"\\sqrt", "\\text", "\\mathrm", "\\operatorname", "\\left", "\\right", "\\begin", "\\end"}
)
