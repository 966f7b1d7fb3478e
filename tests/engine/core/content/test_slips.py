"""Slips that YAML would read as something else, and amounts that would stall a game."""

import re

import pytest

from rehearsal_engine.core.content import limits
from tests.engine.core.content.packs import loaded, problems


@pytest.mark.parametrize("line", ["prestige:3", "Prestige=3", "prestige 3", "cost:1 wood"])
def test_a_name_does_not_swallow_an_indented_field(tmp_path, line):
    (problem,) = problems(tmp_path, {"repairs.yaml": f"r2:\n  name: Bent Key\n    {line}\n"})
    assert problem.line == 3 and f"“{line}” would become part of the value" in problem.cause


@pytest.mark.parametrize("name", ["Prelude in C #minor", "Etude in f # major", "Waltz in C #"])
def test_a_sharp_sign_does_not_cut_a_name(tmp_path, name):
    (problem,) = problems(tmp_path, {"repairs.yaml": f"r2:\n  name: {name}\n"})
    assert problem.line == 2 and "# starts a comment" in problem.cause


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("name: Bent\n    Key", "Bent Key"),
        ("name: Prelude in C#minor", "Prelude in C#minor"),
        ("name: Prelude in C # checked", "Prelude in C"),
        ("<<: [{name: Bent Key}, {name: Other}]", "Bent Key"),
    ],
)
def test_what_was_meant_still_reads(tmp_path, text, name):
    assert loaded(tmp_path, {"repairs.yaml": f"r2:\n  {text}\n"}).repairs["r2"].name == name


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("r2: {name: !!str Key}", "“!!str” is a YAML tag"),
        ("%YAML 1.3\n---\nr2:", "version of YAML"),
        ("? [r2, r3]\n: {prestige: 1}", "plain text"),
        ('r2: {name: "C:\\dir"}', "backslash"),
        ("r2:\n  name: @home", "cannot start with a sign"),
        ("r2:\n  name: & Sons", "starts with &"),
        ("r2:\n  name: > 3 keys", "starts with | or >"),
        ("r2:\n  name: - Key", "a dash"),
        ("r2:\n  name: [Blue] Key", "closing quote or bracket"),
        ("r2:\n    name: Key\n  prestige: 1", "does not line up"),
        ("r2: {name: Key", "A bracket opens"),
    ],
)
def test_yaml_is_refused_in_plain_words(tmp_path, text, words):
    said = str(problems(tmp_path, {"repairs.yaml": text})[0])
    assert words in said
    assert not re.search("token|scalar|mapping|while (pars|scann)|yaml.org", said.split(": ", 1)[1])


@pytest.mark.parametrize(
    "line",
    [
        "guild_instead: 99 any material",
        "salon_instead: 999 any material",
        "guild_instead: 20 any material, 20 any material",
        "balcony_instead: $6; 999 wood",
    ],
)
def test_a_huge_amount_is_refused(tmp_path, line):
    (problem,) = problems(tmp_path, {"numbers.yaml": line})
    assert f"limit of {limits.AMOUNT}" in problem.cause


def test_money_and_points_may_be_large(tmp_path):
    numbers = loaded(tmp_path, {"numbers.yaml": "guild_instead: $120, 100 prestige"}).numbers
    assert str(numbers.guild_instead) == "$120, 100 prestige"
