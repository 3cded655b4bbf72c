"""What each command is for, and in Japanese how it is used."""

from typing import NamedTuple


class Help(NamedTuple):
    """A command's line in the list, and the examples that end its help in Japanese."""

    ja: str
    en: str
    examples: dict[str, str]
    """What follows the command's name, and what that does."""

    def epilog(self, name: str) -> str:
        """The examples, which click is told not to wrap."""
        lines = (f"  {does}\n    toukei {name} {words}".rstrip() for words, does in self.examples.items())
        return "\b\n使い方の例:\n" + "\n".join(lines)


COMMANDS = {
    "practice": Help(
        "すぐに問題を解く",
        "Go straight into questions.",
        {"--topic 回帰分析 --count 5": "章やトピックを指定して 5 問（一覧は toukei list）"},
    ),
    "progress": Help(
        "学習の状況を表示する", "Show how your study is going.", {"--topics": "トピックごとの習熟度も表示"}
    ),
    "record": Help(
        "学習記録の書き出し、バックアップ、復元",
        "Export, back up or restore your record.",
        {
            "backup 記録.sqlite": "バックアップを作る",
            "restore 記録.sqlite": "バックアップから戻す（別のパソコンに移すときも）",
            "export 記録.csv": "Excel で見るために書き出す（復元には使えません）",
        },
    ),
    "exam": Help(
        "時間つきの模擬試験を受ける", "Sit a timed mock exam.", {"": "始める。中断中の試験があれば再開"}
    ),
    "show": Help(
        "1 問を解説つきで表示する",
        "Print one question with its solution.",
        {
            "regression/adjusted-r2-from-r2@1": "問題コードから表示",
            "自作.yaml --watch": "保存のたびに表示を更新",
        },
    ),
    "generate": Help(
        "問題セットを作る",
        "Make problem sets.",
        {
            "--topic 推定 --count 10 --versions 3 --out 小テスト": "10 問を 3 つの版で PDF に",
            "--exam --roster 名簿.xlsx --format bundle --out 模試": "学生ごとの模擬試験を 1 つの PDF に",
            "--bank 自作 --own --format html --out 宿題": "自作の問題だけを自習用の Web ページに",
        },
    ),
    "reprint": Help(
        "同じ問題セットを刷り直す、別の形式にする",
        "Print a set again, or in another format.",
        {"小テスト --format html": "同じ問題の Web ページを加える"},
    ),
    "grade": Help(
        "クラスを採点する",
        "Mark a class.",
        {
            "小テスト 小テスト/responses.csv": "入力済みの解答シートを採点",
            "小テスト 成績.xlsx --sheet 第9回": "シートを選んで採点",
        },
    ),
    "list": Help(
        "章、トピック、テンプレートの一覧",
        "List the templates.",
        {"--topic 確率": "1 つの章のテンプレート", "--mistakes": "テンプレートで使える間違いの名前"},
    ),
    "new": Help(
        "自作問題のひな形を作る", "Write a commented template to start from.", {"自作.yaml": "ひな形を作る"}
    ),
    "check": Help(
        "テンプレートを多数のシードで検査する",
        "Prove templates over many seeds.",
        {"自作.yaml": "1 つを検査"},
    ),
    "calc": Help(
        "式を厳密に計算する",
        "Evaluate an expression with the exact stats core.",
        {'"upper(t(14), 0.025)" --digits 3': "自由度 14 の t 分布の上側 2.5% 点"},
    ),
}
"""Each is ``command`` in the module of its name."""
