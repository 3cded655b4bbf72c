"""``moodle_backup.xml``, which says that a backup holds one quiz and no users."""

from xml.etree.ElementTree import Element

from toukei.classroom.formats.lms.xml_tree import add
from toukei.classroom.formats.mbz.records import (
    COURSE_CONTEXT,
    MOODLE_RELEASE,
    MOODLE_VERSION,
    QUIZ_ID,
    SYSTEM_CONTEXT,
    add_record,
)

FILE_NAME = "quiz.mbz"
_ACTIVITY = f"quiz_{QUIZ_ID}"
ACTIVITY_FOLDER = f"activities/{_ACTIVITY}"
_GENERAL_MODE = 10
_INCLUDED = ("activities", "files", "questionbank")
_LEFT_OUT = ("users", "blocks", "filters", "comments", "badges", "calendarevents", "groups", "competencies")


def manifest(title: str) -> Element:
    """The backup's table of contents."""
    root = Element("moodle_backup")
    information = add_record(
        root,
        "information",
        name=FILE_NAME,
        moodle_version=MOODLE_VERSION,
        moodle_release=MOODLE_RELEASE,
        backup_version=MOODLE_VERSION,
        backup_release=MOODLE_RELEASE,
        backup_date=0,
        mnet_remoteusers=0,
        include_files=1,
        original_wwwroot="https://toukei.invalid",
        original_site_identifier_hash="toukei",
        original_course_id=2,
        original_course_fullname="toukei",
        original_course_shortname="toukei",
        original_course_startdate=0,
        original_course_contextid=COURSE_CONTEXT,
        original_system_contextid=SYSTEM_CONTEXT,
    )
    detail = add_record(information, "details/detail", type="activity", format="moodle2", mode=_GENERAL_MODE)
    detail.set("backup_id", "toukei")
    add_record(
        information,
        "contents/activities/activity",
        moduleid=QUIZ_ID,
        sectionid=1,
        modulename="quiz",
        title=title,
        directory=ACTIVITY_FOLDER,
    )
    settings = add(information, "settings")
    for name, value in {
        "filename": FILE_NAME,
        **dict.fromkeys(_INCLUDED, 1),
        **dict.fromkeys(_LEFT_OUT, 0),
    }.items():
        add_record(settings, "setting", level="root", name=name, value=value)
    for name, value in ((f"{_ACTIVITY}_included", 1), (f"{_ACTIVITY}_userinfo", 0)):
        add_record(settings, "setting", level="activity", activity=_ACTIVITY, name=name, value=value)
    return root
