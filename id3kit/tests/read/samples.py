"""The texts that the tests of the reader vary."""

from id3kit.tests.helpers import example

CLEAN = example("watermelon3").read_text()
HEADER, *BODY = CLEAN.splitlines()
NUMBERED = "".join(f"{number}\t{line}\n" for number, line in enumerate(BODY, 1))
WALKS = "sun,dry,yes / sun,wet,no / fog,dry,yes / fog,wet,no"
