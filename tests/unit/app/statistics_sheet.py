"""Reading the sheet of the statistics."""


def progress(tab):
    return tab.sheet("stats").find(id="overview")


def cards(tab):
    return tab.sheet("stats").find_all(class_="card")


def listed_games(tab):
    return tab.sheet("stats").find_all(data_game=True)


def charts(tree):
    """Each with its title and summary."""
    return [
        each
        for each in tree.find_all("div")
        if any(getattr(child, "tag", "") == "svg" for child in each.children)
    ]


def heights(chart):
    """Of its points: 0 at the lower rule, and 1 at the upper."""
    bottom, top = (rule["y1"] for rule in chart.find_all("line", class_="rule"))
    return [(bottom - point["cy"]) / (bottom - top) for point in chart.find_all("circle")]
