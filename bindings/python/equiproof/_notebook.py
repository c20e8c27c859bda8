"""A worked solution as a part of a notebook's page."""

import base64
import re

_STYLE = """<style>
.equiproof { max-width: 46rem; }
.equiproof h1 { font-size: 1.4em; } .equiproof h2 { font-size: 1.2em; } .equiproof h3 { font-size: 1em; }
.equiproof .headline { padding: .5em .8em; border-left: 4px solid #3b8fd9; background: #3b8fd91f; font-weight: 600; }
.equiproof .formula { margin-left: 1.5em; }
.equiproof .grid { overflow-x: auto; } .equiproof table { margin-left: 0; } .equiproof .words { text-align: left; }
.equiproof th, .equiproof td { padding: .25em .7em; }
.equiproof figure { margin: 1em 0; } .equiproof img { display: block; width: 100%; max-width: 38rem; }
</style>"""


def fragment(page: str) -> str:
    """The body of the page, without the styles that would reach the notebook around it."""
    body = page.partition("<main>")[2].rpartition("</main>")[0]
    body = re.sub(r"<svg\b.*?</svg>", _image, body, flags=re.DOTALL)
    # The last two classes keep MathJax from reading a label's dollar signs.
    return f'{_STYLE}\n<div class="equiproof tex2jax_ignore mathjax_ignore">{body}</div>'


def _image(svg: re.Match[str]) -> str:
    # The figure's caption describes it.
    return f'<img alt="" src="data:image/svg+xml;base64,{base64.b64encode(svg[0].encode()).decode()}">'
