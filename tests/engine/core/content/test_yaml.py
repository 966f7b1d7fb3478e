from typing import Literal

import pytest
from msgspec import Struct

from rehearsal_engine.core.content import Problems, build, limits, line_of, parse_yaml, read_yaml


class Note(Struct):
    title: str
    count: int = 1
    open: bool = True
    era: Literal["baroque", "romantic"] | None = None
    faces: tuple[int, ...] = ()


def refused(text):
    with pytest.raises(Problems) as caught:
        build(parse_yaml(text, "f.yaml"), Note, "f.yaml")
    return caught.value.problems


def test_no_scalar_is_guessed():
    data = parse_yaml("a: no\nb: 010\nc: 2024-13-45\nd: 1:30\ne: null\n", "f")
    assert data == {"a": "no", "b": "010", "c": "2024-13-45", "d": "1:30", "e": "null"}


def test_values_as_people_type_them():
    text = "Title: “no”\nCOUNT: 4.0  # four\nopen: No\nera: Baroque\nfaces: 1, 2 3; 4\n"
    assert build(parse_yaml(text, "f"), Note, "f") == Note("no", 4, False, "baroque", (1, 2, 3, 4))


def test_a_blank_means_the_default():
    assert build(parse_yaml("title: a\ncount:\nera: none\n", "f"), Note, "f") == Note("a")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "f.yaml"
    path.write_bytes("---\r\ntitle:\xa0Érard’s\r\n".encode(encoding))
    assert read_yaml(path) == {"title": "Érard’s"}


def test_lines_are_those_of_the_file():
    data = parse_yaml("a:\n  - x\n\n  - y\nb: z\n", "f", first_line=10)
    assert (line_of(data, "b"), line_of(data["a"], 1)) == (14, 13)


def test_aliases_and_merges():
    data = parse_yaml("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\n", "f")
    assert data["b"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: a\ncount: 1\ncount: 2", 3, "here and on line 2"),
        ("title: a\ncount: 1\nCount: 2", 3, "given twice"),
        ("title: a\ncont: 1", 2, "Did you mean “count”"),
        ("title: a\nera: baroqe", 2, "Did you mean “baroque”"),
        ("count: 1\ntitle: #5", 2, "“#5” would be dropped"),
        ("title: Worker #5", 1, "“#5” would be dropped"),
        ("{title: 1 wood, 2 metal}", 1, "put that value in quotes"),
        ("title: a\nfaces:\n\t- 1", 3, "tab"),
        ("title: Note: this", 1, "colon"),
        ("count: 1\ntitle:a\nopen: no", 2, "colon"),
        ('count: 1\ntitle: "open\nopen: no', 2, "quotes and brackets close"),
        ("title: a\n---\ntitle: b", 3, "second document"),
        ("title: *bold*", 1, "quotes"),
        ("title: [a]", 1, "one value"),
        ("title: a\nopen: maybe", 2, "yes or no"),
        ("count: 2", 1, "no value for title"),
        ('title: "\\e[2J"', 1, "control character"),
        ("title: !!python/object/apply:os.getcwd []", 1, "not allowed"),
    ],
)
def test_names_the_cause(text, line, words):
    (problem,) = refused(text)
    assert problem.line == line
    assert words in str(problem)


def test_every_problem_is_listed():
    assert [p.line for p in refused("title: a\ncount: x\nopen: y?\nfaces: [1,\n  z]")] == [2, 3, 5]


def doubling(levels):
    lines = [f"k{n}: &k{n} [*k{n - 1}, *k{n - 1}, *k{n - 1}]" for n in range(1, levels)]
    return "\n".join(["k0: &k0 [x]", *lines])


def chained(levels):
    return "\n".join(["k0: &k0 x", *(f"k{n}: &k{n} [*k{n - 1}]" for n in range(1, levels))])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[" * 100_000, "levels of nesting"),
        (chained(200), "levels of nesting"),
        (doubling(30), "values"),
        ("a: &a x\nb: [" + "*a, " * (limits.ALIASES + 1) + "]", "aliases"),
        ("a: &a [*a]", "no anchor"),
    ],
    ids=["deep", "deep by aliases", "wide by aliases", "aliases", "circle"],
)
def test_limits(text, words):
    assert words in refused(text)[0].cause
