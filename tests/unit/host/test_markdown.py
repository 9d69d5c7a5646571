import pytest

from game.host.markdown import markdown_to_html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("## A <b>\n\none\ntwo\n", "<h2>A &lt;b&gt;</h2><p>onetwo</p>"),
        ("```html\n<i>\n\n**x**\n```\n", "<pre><code>&lt;i&gt;**x**</code></pre>"),
        ("`**a**` **`b`**", "<p><code>**a**</code> <strong><code>b</code></strong></p>"),
        ("[a](b?c&d)", '<p><a href="b?c&amp;d">a</a></p>'),
        ("- a\n  b\n- c\n\n1. d\n", "<ul><li>a  b</li><li>c</li></ul><ol><li>d</li></ol>"),
        ("| a |\n|---|\n| b |\n", "<table><tr><th>a</th></tr><tr><td>b</td></tr></table>"),
    ],
)
def test_renders(text, html):
    assert markdown_to_html(text).replace("\n", "") == html
