"""The examples in the README and the docs work as they are shown."""

import doctest
import os
import re
import sys
from pathlib import Path

import pytest
from support.judges import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SESSIONS = re.findall(r"(?ms)^```console\n(.*?)^```", PAGES[0].read_text())


@pytest.mark.parametrize("session", SESSIONS)
def test_console_examples(session):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", session):
        printed = run(
            "sh", "-c", f"({command}) 2>&1; true", cwd=ROOT, env={**os.environ, "PATH": path}
        )
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_python_examples():
    text = (ROOT / "docs" / "api.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([\w./-]+\.md)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
