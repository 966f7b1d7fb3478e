"""Where released modules and names live now, by package, sorted by the old path.

"old.module": "new.module" is a module that moved, or was merged into another.
"old.module:name": "new.module:name" is one name that left its module, or was renamed.
"""

MOVED: dict[str, dict[str, str]] = {
    "rehearsal": {
        # none
    },
    "rehearsal_engine": {
        "coach.futures": "coach.rollouts",
        "core.retracing": "core.replay_check",
    },
}
