"""Runs what the README and docs/ tell a reader to type."""

import doctest
import re
import shlex
import shutil

import pytest

from id3kit.tests.helpers import LENSES, ROOT, WATERMELON, output, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.fixture(autouse=True)
def scratchFolder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copy(WATERMELON, tmp_path)
    shutil.copy(LENSES, tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_examples_and_links(page):
    text = page.read_text()
    for command in re.findall(r"python id3\.py ([^`\n]+)", text):
        if "[options]" not in command:
            assert run(*shlex.split(command)).status == 0, command
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, {}, page.name, None, None)
    assert not doctest.DocTestRunner().run(examples).failed
    for link in re.findall(r"\]\((?!http)([^)]+)\)", text):
        path, _, anchor = link.partition("#")
        assert (page.parent / path).exists(), link
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in (page.parent / path).read_text().lower()


def test_the_readme_shows_the_real_output_and_picture(tmp_path):
    readme = (ROOT / "README.md").read_text()
    assert f"```text\n{output('watermelon.txt', '--draw', 'tree.svg')}```" in readme
    picture = (ROOT / "docs" / "watermelon.svg").read_text()
    assert (tmp_path / "tree.svg").read_text() == picture
