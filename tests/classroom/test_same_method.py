"""The versions of a set use the same method at each number."""

import json

TEMPLATE = """
method: known
given: {known: coin(), n: 'integer(5, 900)'}
text: <<"z" if known else "t">> <<n>>
answer: {number: n + known}
"""


def test_every_version_and_a_late_students_have_one_method(write, toukei, tmp_path):
    bank, folder = write(TEMPLATE).parent, tmp_path / "set"
    methods = set()
    for seed in range(6):
        options = ["--bank", bank, "--template", "t", "--seed", seed, "--format", "json", "--force"]
        write("name\n" + "\n".join(f"s{i}" for i in range(12)), "../roster.csv")
        assert (
            toukei("generate", *options, "--roster", tmp_path / "roster.csv", "--out", folder).exit_code == 0
        )
        write("name\n" + "\n".join(f"s{i}" for i in range(24)), "../roster.csv")
        assert toukei("reprint", folder, "--bank", bank, "--roster", tmp_path / "roster.csv").exit_code == 0
        texts = [
            v["questions"][0]["text"] for v in json.loads((folder / "set.json").read_bytes())["versions"]
        ]
        assert len(set(texts)) == 24 and len({text[0] for text in texts}) == 1
        methods.add(texts[0][0])
    assert methods == {"z", "t"}
