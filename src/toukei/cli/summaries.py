"""Every command's name and one-line summary, kept apart so that ``toukei --help`` imports no command."""

from toukei.i18n import Message

SUMMARIES = {
    "practice": Message("Go straight into questions."),
    "learn": Message("Print a lesson, with a worked question."),
    "search": Message("Look up a term, a lesson, a formula or a question."),
    "handbook": Message("Make a PDF of the lessons, formula sheets and glossary."),
    "plan": Message("Show what to study each day up to the exam."),
    "progress": Message("Show how your study is going."),
    "record": Message("Export, back up, restore or merge your record."),
    "exam": Message("Sit a timed mock exam."),
    "web": Message("Open toukei in the browser."),
    "site": Message("Build the browser app as static files, to publish."),
    "show": Message("Print one question with its solution."),
    "generate": Message("Make problem sets."),
    "reprint": Message("Print a set again, or in another format."),
    "revise": Message("Redraw, swap or reorder some questions of a set, and keep the rest."),
    "scan": Message("Read filled-in mark sheets from scans or photographs."),
    "grade": Message("Mark a class."),
    "gradebook": Message("Join a term's marked sets by student."),
    "remedial": Message("Make a set from what a class, or each student, missed."),
    "list": Message("List, search and preview the templates."),
    "new": Message("Write a commented template to start from."),
    "check": Message("Check templates over many seeds."),
    "calc": Message("Evaluate an expression exactly."),
}
"""In the order of ``toukei --help``. Each command is ``command`` in the module of its name."""
