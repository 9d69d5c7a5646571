"""Reading the trees that the panel and the sheets are drawn from, as a player reads the page."""

from game.app.view.nodes import worded
from game.app.view.values import Action


class Tree:
    """One element, with its words in place."""

    def __init__(self, tag, attributes, children):
        self.tag, self.attributes = tag, attributes
        self.children = [each if isinstance(each, str) else Tree(*each) for each in children or ()]

    @classmethod
    def of(cls, node, words, faces=None):
        return cls("", {}, worded(node, words, lambda at: faces[at]))

    def __getitem__(self, name):
        return self.attributes.get(name)

    def find_all(self, tag=None, **wanted):
        """`find_all("li", class_="mastered")`; the value True asks only that it is there."""
        found = []
        for child in self.children:
            if isinstance(child, Tree):
                found += [child] * child._matches(tag, wanted) + child.find_all(tag, **wanted)
        return found

    def find(self, tag=None, **wanted):
        return next(iter(self.find_all(tag, **wanted)), None)

    def _matches(self, tag, wanted):
        def has(name, value):
            found = self[name.rstrip("_").replace("_", "-")]
            return found not in (None, False) if value is True else found == value

        return tag in (None, self.tag) and all(has(*pair) for pair in wanted.items())

    @property
    def text(self):
        """What is seen, with "[2]" for the picture of a digit and "[mine]" for a marked cell's."""
        return " ".join(self._text().split())

    def _text(self):
        if self["data-ref"] is not None:
            cell = self.children[0]
            return f"[{cell['data-face' if cell['data-mark'] in ('lit', 'clue') else 'data-mark']}]"
        if self["class"] == "unseen":
            return ""
        text = "".join(each if isinstance(each, str) else each._text() for each in self.children)
        return text if self.tag in ("span", "b") else f" {text} "

    @property
    def buttons(self):
        return [
            Action(each["data-do"], each.text, each["data-arg"] or "", each["class"] == "primary")
            for each in self.find_all("button", data_do=True)
        ]
