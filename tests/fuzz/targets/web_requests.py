"""Requests to the web app. A case is the seed of a walk through its links and forms, with spoilt fields."""

import io
import json
import shutil
from contextlib import ExitStack
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import parse_qsl, urlencode

import lxml.html

from fuzz import sample_sets
from fuzz.campaign import Case, read_case, write_case
from fuzz.databases import reset_database
from fuzz.file_watch import confined_to
from fuzz.mutators import NUMERALS, ODD_TEXTS, mutate_bytes, mutate_csv, mutate_text
from fuzz.strict_client import StrictClient
from toukei.bank.bank import Bank
from toukei.classroom.scanning import page_images, reading, workers
from toukei.classroom.scanning.unread import Unreadable
from toukei.classroom.sets import request
from toukei.paths import cache_dir
from toukei.study import Record
from toukei.web import app
from toukei.web.tutor import job

STEPS = 20
_CODE = "regression/adjusted-r2-from-r2@1"
_PAGES = sorted(
    f"{prefix}{path.stem}"
    for prefix, package in (("", "pages"), ("tutor.", "tutor"))
    for path in Path(app.__file__).with_name(package).glob("[a-z]*.py")
)
_WORDS = (
    *(_CODE, "regression", "primer.sigma", "testing.errors-power"),
    *("quiz", "written", "set.json", "marks.xlsx", "ja", "en"),
    *("../outside", "../../outside", "../../../outside/set.json"),
    *("..\\..\\outside", "./?page=home", "@", "@-1"),
    *("tick", "leave", "choose", "resume", "drill", "learn", "9999-12-31"),
    *("0001-01-01", "2/29", "**a** $x^$", "123", "A"),
)
_FIELDS = (
    *("live", "seed", "back", "do", "mode", "code", "topic", "template"),
    *("count", "option", "typed", "place", "file"),
)
_MOST_QUESTIONS = 40
"""In a set, here. A larger one would rightly take longer than a case may."""

Fields = list[tuple[str, str]]


class Action(NamedTuple):
    """A link, or a form with one of its buttons."""

    address: str
    form: Fields | None = None
    has_upload: bool = False


class Target:
    def __init__(self, folder: Path) -> None:
        self.home, self.bank = folder / "home", Bank()
        for name in ("quiz", "written"):
            sample_sets.make_marked_set(self.bank, self.home / "sets" / name, written=name == "written")
        shutil.copytree(self.home / "sets" / "quiz", folder / "outside")
        self.record = Record.in_memory()
        web = self._new_client()
        for seed in (1, 2):
            web.act(web.get(f"./?topic=testing&seed={seed}"), "give_up")
            web.post("./?page=tutor.draft", do="add", seed=seed)
        copied = web.post("./?page=tutor.wording", copy=_CODE.partition("@")[0]).address
        self.sets, self.own = read_case(self.home / "sets"), self.record.database.connection.serialize()
        sample_sets.filled_sheet(self.home / "sets" / "quiz", dpi=100).save(scan := io.BytesIO(), "PNG")
        tables = (
            sample_sets.ROSTER,
            sample_sets.ANSWERS,
            sample_sets.FORM_ANSWERS,
            sample_sets.WRITTEN_MARKS,
        )
        self.uploads = [
            *(("a.csv", text.encode()) for text in tables),
            ("a.png", scan.getvalue()),
            ("a", self.own),
        ]
        starts = [f"./?page={page}&set={name}&sheet=1" for page in _PAGES for name in ("quiz", "written")]
        starts = [address for address in starts if web.get(address).status == 200]
        starts += [
            copied,
            f"./?code={_CODE}",
            "./?topic=estimation",
            "./?page=lesson&id=testing.errors-power",
        ] * 3
        self.seeds = [_walk(start, 0) for start in starts]

    def mutate(self, case: Case, rng: Random) -> Case:
        return _walk(json.loads(rng.choice(self.seeds)["walk.json"])["start"], rng.getrandbits(32))

    def run(self, case: Case) -> None:
        walk = json.loads(case["walk.json"])
        rng = Random(walk["seed"])
        shutil.rmtree(self.home / "sets")
        (self.home / "settings.json").unlink(missing_ok=True)
        write_case(self.sets, self.home / "sets")
        reset_database(self.record.database.connection, self.own)
        with ExitStack() as stack:
            for replacement in (
                patch.dict("os.environ", TOUKEI_HOME=str(self.home)),
                patch("secrets.randbelow", rng.randrange),
                patch("secrets.randbits", rng.getrandbits),
                patch.object(job, "Thread", _run_at_once),
                patch.object(workers._PageReader, "ask", _read_in_this_process),
                patch.multiple(request, MAX_QUESTIONS=_MOST_QUESTIONS, MAX_JSON_QUESTIONS=_MOST_QUESTIONS),
                confined_to(self.home, cache_dir()),
            ):
                stack.enter_context(replacement)
            self._follow(walk["start"], rng)

    def _new_client(self) -> StrictClient:
        with patch.dict("os.environ", TOUKEI_HOME=str(self.home)):
            return StrictClient(self.bank, self.record, self.home / "sets")

    def _follow(self, start: str, rng: Random) -> None:
        web, pages, sent = self._new_client(), [[[Action(start)]]], []
        for step in range(STEPS):
            # Now and then a form is sent from an earlier page, as from a second tab.
            action = rng.choice(rng.choice(pages[-1] if rng.random() < 0.7 else rng.choice(pages)))
            action = _spoil(action, rng) if step and rng.random() < 0.6 else action
            sent.append(ascii(action)[:600])
            try:
                response = self._send(web, action, rng)
            except BaseException as error:
                error.add_note("\n".join(sent))
                raise
            if response.status == 200 and "html" in response.headers["Content-Type"] and response.body:
                pages += filter(None, [_actions_on(response.body, action.address, rng)])

    def _send(self, web: StrictClient, action: Action, rng: Random):
        if action.form is None:
            return web.get(action.address)
        kind, body = "application/x-www-form-urlencoded", urlencode(action.form).encode()
        if action.has_upload:
            name, content = rng.choice(self.uploads)
            if rng.random() < 0.4:
                content = (
                    mutate_csv(content, rng, sample_sets.CELLS)
                    if name == "a.csv"
                    else mutate_bytes(content, rng)
                )
            name = rng.choice((name, name, "scanned.csv", mutate_text(name, rng, _WORDS)))
            parts = [(f'name="{field}"', value.encode()) for field, value in action.form]
            parts.append((f'name="file"; filename="{name}"', content))
            kind, head = (
                "multipart/form-data; boundary=cut",
                "--cut\r\nContent-Disposition: form-data; {}\r\n\r\n",
            )
            body = (
                b"".join(head.format(names).encode() + data + b"\r\n" for names, data in parts)
                + b"--cut--\r\n"
            )
        if rng.random() < 0.05:
            body = mutate_bytes(body, rng)
        if rng.random() < 0.02:
            kind = (
                mutate_text(kind, rng, ("; charset=cp932", "; charset=x", "application/json"))
                .encode()
                .decode("latin-1")
            )
        return web.send("POST", action.address, body, CONTENT_TYPE=kind)


def _walk(start: str, seed: int) -> Case:
    return {"walk.json": json.dumps({"start": start, "seed": seed}).encode()}


def _actions_on(body: bytes, address: str, rng: Random) -> list[list[Action]]:
    """A page's actions in groups, so that a long list of links does not crowd its forms out."""
    page = lxml.html.document_fromstring(body.decode())
    address = next(iter(page.xpath("//body/@data-url")), "") or address
    links = [Action(link) for link in page.xpath("//main//@*[starts-with(., './?')]")]
    groups = [links]
    for form in page.forms:
        if form.xpath("ancestor::header") and rng.random() < 0.9:  # These are on every page.
            continue
        fields = [*form.form_values()]
        fields += [
            (box.name, box.get("value", "on"))
            for box in form.xpath(".//input[@name][@type='radio' or @type='checkbox']")
            if rng.random() < 0.2
        ]
        fields += [
            (box.name, rng.choice(box.value_options))
            for box in form.xpath(".//select[@name][option]")
            if rng.random() < 0.3
        ]
        buttons = page.xpath("//button[@name][@form=$id]", id=form.get("id", "")) + form.xpath(".//button")
        sent = [fields + [(b.get("name"), b.get("value", ""))] * bool(b.get("name")) for b in buttons] or [
            fields
        ]
        target, has_upload = form.get("action") or address, bool(form.xpath(".//input[@type='file']"))
        groups.append(
            [
                Action(target, own, has_upload) if form.method == "POST" else Action(f"./?{urlencode(own)}")
                for own in sent
            ]
        )
    return [group for group in groups if group]


def _spoil(action: Action, rng: Random) -> Action:
    if action.form and rng.random() < 0.8:
        return action._replace(form=_spoil_fields(action.form, rng))
    query = _spoil_fields(parse_qsl(action.address.partition("?")[2]), rng)
    form = action.form if rng.random() < 0.9 else [] if action.form is None else None
    return action._replace(address=f"./?{urlencode(query)}", form=form)


def _spoil_fields(fields: Fields, rng: Random) -> Fields:
    """Change one field, drop it, or add another."""
    if not fields or rng.random() < 0.2:
        return [*fields, (rng.choice(_FIELDS), rng.choice(rng.choice((_WORDS, NUMERALS, ODD_TEXTS))))]
    name, value = fields[at := rng.randrange(len(fields))]
    new = (
        rng.choice(_PAGES)
        if name == "page"
        else rng.choice((mutate_text(value, rng, _WORDS), rng.choice(NUMERALS)))
    )
    return fields[:at] + [(name, new)] * rng.choice((0, 1, 1, 1, 1, 1, 2)) + fields[at + 1 :]


def _run_at_once(target, args, daemon):
    """Stands in for a job's thread, so that the cap on time can stop the job."""
    return SimpleNamespace(start=lambda: target(*args))


def _read_in_this_process(worker, job_name, *arguments):
    try:
        return (page_images.count_pages if job_name == "count" else reading.read_page)(*arguments)
    except Unreadable as failure:
        return failure
