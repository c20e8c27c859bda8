"""Programs that are written out in data/. Each follows a line `## title`, which ends in `!` if it must fail."""

from collections.abc import Iterator

from program import Program, as_main, complete, data


def programs(name: str, may_refuse: bool = False) -> Iterator[Program]:
    for block in data(name).split("\n## ")[1:]:
        title, text = block.split("\n", 1)
        text = text.strip("\n") + "\n"
        source = text if "def main(" in text else as_main(text.splitlines())
        yield Program(source if "import " in source else complete(source), may_refuse, raises=title.endswith("!"))
