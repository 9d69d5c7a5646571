"""Reading the sheet of the statistics."""


def on_tab(tab, name):
    """Once it has been on screen. The sheet is closed again."""
    tab.do("stats").do("tab", name).app.note_sheet_on_screen()
    tree = tab.settle().open_sheet
    tab.do("escape")
    return tree


def progress(tab):
    return on_tab(tab, "progress").find(id="overview")


def cards(tab):
    return on_tab(tab, "records").find_all(class_="card")


def listed_games(tab):
    return on_tab(tab, "history").find_all(data_game=True)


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
