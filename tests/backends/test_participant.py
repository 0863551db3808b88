"""A participant's screen shows what their seat hears, and nothing else."""

import io
import json
import sys

from scripted import BASICS, Scripted, registered

import debatesim

WIPE = "\033[2J\033[3J"


class Keyboard(io.StringIO):
    """A terminal's input: what is typed appears on the screen."""

    def isatty(self):
        return True

    def readline(self):
        line = super().readline()
        print(line, end="", file=sys.stderr)
        return line


def test_a_participant_sees_no_results_and_no_groups(cli, write, monkeypatch, tmp_path):
    study = BASICS | {"agents": ["democrat", {"human": True}], "order": [1, 2], "turns": 2}
    study |= {"survey": {"every": "ends"}, "model": registered(Scripted())}
    monkeypatch.setattr("sys.stdin", io.StringIO("3\nI doubt it.\n4\n"))
    file = write("study.yaml", json.dumps(study))
    status, *screen = cli("run", file, "--out", tmp_path / "run", "--watch")
    assert (status, "democrat" in "".join(screen).lower()) == (0, False)
    assert debatesim.open_run(tmp_path / "run").finished


def test_people_at_one_terminal_never_share_a_screen(monkeypatch, capsys, tmp_path):
    agents = [
        {"human": True, "name": name, "briefing": f"For {name} only."} for name in ("Al", "Bo")
    ]
    study = BASICS | {"agents": agents, "order": [1, 2], "turns": 2, "survey": {"every": "ends"}}
    # An empty line is the next person's Enter.
    monkeypatch.setattr("sys.stdin", Keyboard("1.25\n\n8.25\n\nHello.\n\nBye.\n\n2.25\n\n9.25\n"))
    run = debatesim.run(study | {"model": registered(Scripted())}, tmp_path, figure=False)
    assert run.surveys["score"].tolist() == [1.25, 2.25, 8.25, 9.25]
    secrets = {"Al": ["1.25", "2.25", "For Al"], "Bo": ["8.25", "9.25", "For Bo"]}
    screens = capsys.readouterr().err.split(WIPE)
    owners = [
        [who for who, own in secrets.items() if any(s in page for s in own)] for page in screens
    ]
    assert owners == [["Al"], ["Bo"]] * 3 + [[]]
    assert "Hello." in screens[4]
    assert "Bye." in screens[4]
