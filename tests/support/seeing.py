"""Whether things are seen as a player sees them: inside the window, unclipped and uncovered.

Nothing here scrolls, but `jumbled`.
"""

PHONES = [(320, 520), (360, 640), (390, 664), (568, 280), (740, 304)]
TABLET = (768, 950)
DESKTOPS = [(1280, 620), (1366, 657), (1920, 950)]

_UNSEEN = """async (selectors) => {
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    const words = (node) => {
        const range = new Range();
        range.selectNode(node);
        return node.nodeType === Node.TEXT_NODE ? [...range.getClientRects()] : [];
    };
    // A proof's sentence flows round the panel's cross, so only its words have to be clear.
    const boxes = (element) => element.matches("[data-step]")
        ? [...element.childNodes].flatMap(words).filter((box) => box.width > 1)
        : [...element.getClientRects()];
    const isSeen = (element) => boxes(element).every((box) => {
        // The middle of each side, which a rounded corner leaves alone.
        const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
        const inset = Math.min(2, box.width / 4);
        const points = [[x, box.top + inset], [x, box.bottom - inset]];
        points.push([box.left + inset, y], [box.right - inset, y]);
        return points.every((point) => element.contains(document.elementFromPoint(...point)));
    }) && element.getClientRects().length > 0;
    return selectors.flatMap((selector) => {
        const found = [...document.querySelectorAll(selector)];
        if (!found.length) return [`${selector}: there is none`];
        return found.filter((each) => !isSeen(each))
            .map((each) => `${selector}: ${each.ariaLabel ?? each.textContent}`);
    });
}"""
_CELLS_IN_SIGHT = """() => {
    const pane = document.getElementById("pane").getBoundingClientRect();
    return saper.cells.filter((cell) => {
        const box = cell.getBoundingClientRect();
        return box.left >= pane.left - 1 && box.right <= pane.right + 1
            && box.top >= pane.top - 1 && box.bottom <= Math.min(pane.bottom, innerHeight) + 1;
    }).map((cell) => cell.cellNumber);
}"""
_CONTRAST = """() => {
    const light = (colour) => {
        const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => part / 255).map(
            (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return (a, b) => Math.max(light(a), light(b)) / Math.min(light(a), light(b));
}"""


def unseen(page, *selectors):
    """What is cut, covered or missing. Every element that a selector matches has to be seen."""
    return page.evaluate(_UNSEEN, list(selectors))


def cells_in_sight(page):
    unseen(page)
    return page.evaluate(_CELLS_IN_SIGHT)


def box(page, selector):
    found = page.locator(selector).first.bounding_box()
    return found | {"right": found["x"] + found["width"], "bottom": found["y"] + found["height"]}


def overflow(page, selector):
    return page.eval_on_selector(
        selector, "(e) => [e.scrollWidth > e.clientWidth, e.scrollHeight > e.clientHeight]"
    )


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(f"innerWidth === {width} && saper.sizes.lengths.height === {height}")
    unseen(page)


def with_contrast(page, script):
    """Runs a script that takes the function for WCAG's contrast of two rgb() colours."""
    return page.evaluate(f"({script})(({_CONTRAST})())")


_SPILLING = """async (within) => {
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    const holder = document.querySelector(within), edges = holder.getBoundingClientRect();
    const [left, right] = [Math.max(edges.left, 0), Math.min(edges.right, innerWidth)];
    return [holder, ...holder.querySelectorAll("*")].filter((each) => {
        if (each.closest(".unseen, svg") || !each.checkVisibility()) return false;
        const box = each.getBoundingClientRect();
        const isCut = each.matches("button, .body, #status")
            && each.scrollWidth > each.clientWidth + 1;
        return box.width > 1 && (box.left < left - 1 || box.right > right + 1 || isCut);
    }).map((each) =>
        `${each.id || each.className || each.tagName}: ${each.textContent.slice(0, 30)}`);
}"""


def spilling(page, within):
    """What sticks out sideways from an element or from the window."""
    return page.evaluate(_SPILLING, within)


_JUMBLED = """(within) => {
    const holder = document.querySelector(within), faults = [];
    const isShown = (each) => each.checkVisibility() && !each.closest(".unseen, svg, .diagram");
    const elements = [...holder.querySelectorAll("*")].filter(isShown);
    const scrollerOf = (each) => each === holder || getComputedStyle(each).overflowY === "auto"
        ? each : scrollerOf(each.parentElement);
    const lines = elements.flatMap((element) => [...element.childNodes].flatMap((node) => {
        if (!node.data?.trim()) return [];
        const range = new Range(), scroller = scrollerOf(element);
        range.selectNode(node);
        return [...range.getClientRects()].map((box) => ({ box, element, node, scroller }));
    }));
    for (const [at, { box, element, node, scroller }] of lines.entries()) {
        // A line's box is taller than its letters, so neighbours may share a little of it.
        const slack = box.height / 4;
        const other = lines.slice(0, at).find((each) => each.scroller === scroller
            && Math.min(box.right, each.box.right) - Math.max(box.left, each.box.left) > 1
            && Math.min(box.bottom, each.box.bottom) - Math.max(box.top, each.box.top) > slack);
        if (other) faults.push(`«${node.data}» prints over «${other.node.data}»`);
        const room = (element.closest("button") ?? scroller).getBoundingClientRect();
        if (box.left < room.left - 1 || box.right > room.right + 1) {
            faults.push(`«${node.data}» is cut off`);
        }
    }
    for (const control of elements.filter((each) => each.matches(
        "button, input, select, textarea, summary, a"))) {
        control.scrollIntoView({ block: "center" });
        const isReached = [...control.getClientRects()].some((box) => control.contains(
            document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)));
        if (!isReached) faults.push(`«${control.id || control.textContent}» is out of reach`);
    }
    return faults;
}"""


def jumbled(page, within):
    """Text that prints over text or is cut off sideways, and controls that no scrolling reaches."""
    return page.evaluate(_JUMBLED, within)
