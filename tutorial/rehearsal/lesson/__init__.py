"""Lessons and drills for any game. Nothing here draws a screen."""

from rehearsal.lesson.answers import Answer, Verdict
from rehearsal.lesson.auto import Script, auto_play, script
from rehearsal.lesson.checking import check_drill, check_file, check_lesson
from rehearsal.lesson.drill import Drill, read_drill
from rehearsal.lesson.drill_run import DrillPage, DrillRun
from rehearsal.lesson.library import course, drills, find_drill, find_lesson, lessons
from rehearsal.lesson.model import Lesson, Step
from rehearsal.lesson.pages import Entry, Page, speech
from rehearsal.lesson.progress import Progress
from rehearsal.lesson.reading import read_lesson
from rehearsal.lesson.run import LessonRun
from rehearsal.lesson.table_check import Change, Clue, explain

__all__ = [
    "Answer",
    "Change",
    "Clue",
    "Drill",
    "DrillPage",
    "DrillRun",
    "Entry",
    "Lesson",
    "LessonRun",
    "Page",
    "Progress",
    "Script",
    "Step",
    "Verdict",
    "auto_play",
    "check_drill",
    "check_file",
    "check_lesson",
    "course",
    "drills",
    "explain",
    "find_drill",
    "find_lesson",
    "lessons",
    "read_drill",
    "read_lesson",
    "script",
    "speech",
]
