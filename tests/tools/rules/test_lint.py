import ast
import json
import re
import shutil
import sys

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from ruamel.yaml import YAML

from depth import mostly_deep
from spans import check_findings, lint
from tipoff import Matchup, TipoffError
from tipoff_tools.rules.lint import codes
from toys import GAMES, ROOT, said, toy, write

CASES = dict(
    re.findall(
        r"^== (.*)\n((?:(?!\n== )[\s\S])*)", (ROOT / "tests/tools/rules/lint_cases.txt").read_text("utf-8"), re.M
    )
)
TESTED_ELSEWHERE = {"unreadable-file", "file-too-large", "rule-error", "example", "statistics", "secret", "internal"}
TESTED_ELSEWHERE |= {"wrong-moment", "reset-too-soon", "reaction-order", "shared", "partner-setting"}
KNOWN = {code for family in codes.meanings().values() for code in family}
SAMPLE = (ROOT / "rules/ptg/examples/teams/sample.yaml").read_text("utf-8")


def findings(run, *paths):
    return json.loads(run(["rules-lint", *paths, "--format", "json"]).out)["findings"]


FIRST_OF_EACH_CODE = {name.partition(",")[0]: name for name in reversed(CASES)}.values()


@pytest.mark.parametrize("name", mostly_deep(CASES, *FIRST_OF_EACH_CODE))
def test_a_bad_file_gets_its_finding(run, name):
    """One case covers "draft-roster"."""
    files = dict(re.findall(r"^-- (.*)\n((?:(?!-- ).*\n)*)", CASES[name], re.M))
    expected = files.pop("prints")
    for path, text in files.items():
        write(path, text.replace("\N{SYMBOL FOR BELL}", "\a"))
    paths = files if name == "overwritten" else ["."]
    result = run(["rules-lint", *paths])
    assert result.out.replace("\\", "/") == expected
    assert result.status == (": error: " in expected)
    if (code := name.partition(",")[0]) in KNOWN:
        assert set(re.findall(r"^\S.* \[([a-z-]+)\]$", expected, re.M)) == {code}
    check_findings(lint(*paths), *paths)


def test_every_code_is_explained_and_tested():
    raised = set()
    for path in [*ROOT.glob("interpreter/**/*.py"), *ROOT.glob("tools/**/*.py")]:
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            at = {"mistake": 1, "error": 1, "warn": 1, "Finding": 1, "finding_at": 1, "doubt": 1, "BadText": 2}.get(
                name
            )
            at = 0 if isinstance(call.func, ast.Attribute) and name in ("mistake", "unknown") else at
            named = (each.value for each in call.keywords if each.arg == "code")
            given = [] if at is None else [*call.args[at : at + 1], *named]
            raised |= {each.value for each in given if isinstance(each, ast.Constant)}
    assert raised == KNOWN == {name.partition(",")[0] for name in CASES} & KNOWN | TESTED_ELSEWHERE


def test_the_reference_page_is_made_from_the_codes():
    assert (ROOT / "docs/reference/lint-codes.md").read_text("utf-8") == codes.reference_page() + "\n"


def test_explain_says_what_a_code_means(run):
    assert "no result" in run("rules-lint --explain chart-gap").out
    assert "Did you mean `chart-gap`" in run("rules-lint --explain chartgap").err


def test_a_warning_fails_only_when_strict(run):
    write("a,b.yaml", "format: 1\nfor: ptg\nvalues:\n  spare: 1")
    assert run("rules-lint .").status == 0
    result = run("rules-lint . --strict --format github")
    assert result.status == 1
    assert result.out.startswith(
        "::warning file=a%2Cb.yaml,line=4,col=3,endLine=4,endColumn=8,title=unused::Nothing uses `spare`."
    )


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (bytes(range(256)) * 9, "unreadable-file"),
        (b"# filler\n" * 200_000, "file-too-large"),
        (b"a: &a [x, x]\nb: [*a, *a]\n", "needs-quotes"),
        (b"title: !!python/name:os.getcwd ''", "needs-quotes"),
        (b"charts: " + b"[" * 50_000, "too-deep"),
        (b"- one\n- two\n", "wrong-shape"),
        (b"a: 1\n---\nb: 2\n", "yaml-syntax"),
        (b'a: "\\ud800"', "hidden-character"),
        (b"", "missing-key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_one_finding(run, here, content, code):
    (here / "bad.yaml").write_bytes(content)
    assert [each["code"] for each in findings(run, "bad.yaml")] == [code]


@pytest.mark.skipif(sys.platform == "win32", reason="Wine makes no links, and Windows only for administrators")
def test_a_link_out_of_a_rule_set_is_refused_and_not_quoted(run, here):
    toy(here, "plays: {game: nothing}")
    (here / "toy/more.yaml").symlink_to(write(here / "private.txt", "secret: [1"))
    for command in ("rules-lint toy", "tipoff play toy Reds.yaml Blues.yaml"):
        result = run(command)
        assert "outside-folder" in result.out + result.err
        assert "secret" not in result.out + result.err


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("plays: {game: {do: {for n in 1-99999: nothing}}}", "over 10000 numbers"),
        ("values: {v: " + "9" * 30 + "}", "too long a number"),
        ("values: {v: " + " + ".join("1" * 100) + "}", "over 60 levels"),
        ("dice: {big: 251}", "from 1 to 250"),
        ("dice: {many: {of: [" + "d6, " * 21 + "], read: sum}}", "from 1 to 20 dice"),
        ("plays: {game: [home.points = 3, {repeat: home.points = home.points * home.points}]}", "grown past 1,000"),
        ("plays: {game: {do: {repeat 99 times: home.points += home.points + 1}}}", "grown past 1,000"),
        ("state: {s: {per: game, start: \"'x'\"}}\nplays: {game: {do: {repeat: \"s = '{s}{s}'\"}}}", "cannot hold"),
        ('plays: {game: ["let all = (home, away)", {repeat: all = all with all}]}', "cannot be joined"),
        (
            "plays:\n  game: p0()\n  p60: home.points += 1\n"
            + "".join(f"  p{n}: [p{n + 1}(), p{n + 1}()]\n" for n in range(60)),
            "never to stop",
        ),
    ],
    ids=range(10),
)
def test_past_a_limit_the_refusal_names_it(here, monkeypatch, rules, words):
    monkeypatch.setattr("tipoff.backends.python.budget.STEP_BUDGET", 500)
    with pytest.raises(TipoffError, match=words):
        toy(here, rules).simulate(1, 1)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "  \r"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: text.replace("-", "\N{EN DASH}"),
        lambda text: text.replace(": ", ":\t").replace("\n", "\t\n"),
        lambda text: re.sub(r"(2PT|name): (.*)", "\\1: \u201c\\2\u201d", text),
        lambda text: text.replace("2-6, 12", "2 - 6,12"),
        lambda text: re.sub(r"(?m)^    (?!name).*", lambda line: line[0].lower(), text),
        lambda text: f"```yaml\n{text}```\n",
        lambda text: text.replace("OR", "O\N{ZERO WIDTH SPACE}R"),
    ],
    ids=[
        "old Mac",
        "no-break spaces",
        "dashes",
        "tabs",
        "curly quotes",
        "spacing",
        "letter case",
        "fenced",
        "zero width",
    ],
)
def test_a_team_as_people_save_it_plays_the_same(here, resave):
    write("clean.yaml", SAMPLE)
    (here / "my teams").mkdir()
    (here / "my teams/saved copy.yml").write_bytes(resave(SAMPLE).encode())
    assert Matchup("ptg", "my teams/saved copy.yml", "CLE").play(1) == Matchup("ptg", "clean.yaml", "CLE").play(1)


def test_a_rule_pasted_from_a_word_processor_reads_the_same(here):
    rules = "plays:\n  game:\n    \u2013 say: \u201cA: {9 \u2013 4} {count(2\u20134)} {\u2018b\u2013c\u2019}\u201d"
    assert said(toy(here, rules)) == ["A: 5 3 b\u2013c"]


def test_every_file_of_a_rule_set_may_end_in_yml(here):
    toy(here, "plays: {game: {do: {say: hello}}}")
    for path in here.rglob("*.yaml"):
        shutil.move(path, path.with_suffix(".yml"))
    assert said(Matchup("toy", "Reds.yml", "Blues.yml")) == ["hello"]


def test_the_schemas_pass_bundled_files_and_catch_slips(run, here):
    assert run("tipoff schema --out schemas").status == 0
    assert run("tipoff schema ptg --out schemas").status == 2
    schemas = {path.name: json.loads(path.read_text("utf-8")) for path in (here / "schemas").iterdir()}
    registry = Registry().with_resources((name, Resource.from_contents(each)) for name, each in schemas.items())

    def problems(schema, text):
        Draft202012Validator.check_schema(schemas[schema])
        document = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))
        return [
            error.message for error in Draft202012Validator(schemas[schema], registry=registry).iter_errors(document)
        ]

    for game in GAMES:
        assert not problems(f"{game}-team.schema.json", (ROOT / f"cards/{game}/2022-23/BOS.yaml").read_text("utf-8"))
    assert not problems("overlay.schema.json", (ROOT / "rules/ptg/options/college.yaml").read_text("utf-8"))
    for old, new in (("OR: 2", "OR: 5"), ("2PT: 2-6", "2PT: two"), ("Stamina", "Stamena")):
        assert problems("ptg-team.schema.json", SAMPLE.replace(old, new, 1))


def test_every_property_of_every_schema_is_described():
    def undescribed(schema):
        if isinstance(schema, dict):
            yield from (name for name, each in schema.get("properties", {}).items() if "description" not in each)
            for child in schema.values():
                yield from undescribed(child)

    assert not [name for path in ROOT.glob("schemas/*.json") for name in undescribed(json.loads(path.read_text()))]


def test_one_run_finds_every_mistake_in_a_team(run):
    team = (ROOT / "cards/bankshot/2022-23/BOS.yaml").read_text("utf-8").replace("id: BOS\n", "")
    write("team.yaml", re.sub(r"(?m)^      00-\d+: .*", "      01: G Fuol", team, count=1))
    assert sorted(each["code"] for each in findings(run, "team.yaml")) == ["bad-rating", "chart-gap", "missing-field"]


def test_signs_that_are_hard_to_type_have_plain_stand_ins(run):
    teams = (path.read_text("utf-8") for path in sorted((ROOT / "cards/bankshot/2022-23").iterdir()))
    team = next(each for each in teams if "B\N{BLACK STAR}" in each)
    typed = team.replace("\N{BLACK STAR}", "*").replace('"!":', "!:") + "  - card: 2022-23/DEN/Nikola Jokic\n"
    assert "B*" in typed
    write("team.yaml", typed)
    assert findings(run, "team.yaml") == []


def test_a_lone_dash_is_none_and_a_game_may_be_named_in_capitals(run):
    write("team.yaml", SAMPLE.replace("for: ptg", "for: PTG").replace("3PT: 2-5, 11", "3PT: -"))
    assert findings(run, "team.yaml") == []
    assert Matchup("ptg", "team.yaml", "CLE").play(1).away.totals["fg3"] == 0


def test_a_rule_for_the_kit_is_tried_with_every_game_that_uses_it(run):
    write("rule.yaml", "format: 1\nfor: basketball\nreactions: {again: {after: resolve_play, do: home.score += 1}}")
    (found,) = json.loads(run("rules-lint rule.yaml --format json").out)["findings"]
    assert (found["line"], found["code"], found["severity"]) == (3, "wrong-game", "warning")
    assert "legends, ptg" in found["message"] and "`for: [bankshot" in found["message"]
