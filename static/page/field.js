// Makes the grid's elements, applies Python's batches of changes, and shows where the pane scrolls.
(() => {
  const saper = (window.saper ??= {});
  const [game, frame, pane, board] = ["game", "frame", "pane", "board"].map((id) =>
    document.getElementById(id),
  );
  let shape = "";

  const element = (className, role) => {
    const made = document.createElement("div");
    made.className = className;
    made.setAttribute("role", role);
    return made;
  };

  saper.cells = [];

  saper.shapeField = (width, height) => {
    if (shape === `${width}x${height}`) return;
    shape = `${width}x${height}`;
    const cell = element("cell", "gridcell");
    cell.dataset.cell = "closed";
    cell.tabIndex = -1;
    // VoiceOver on iOS skips a cell that holds no text, whatever its label.
    cell.appendChild(document.createElement("span")).append(saper.text("page.cell.closed"));
    const row = element("row", "row");
    row.append(...Array.from({ length: width }, () => cell.cloneNode(true)));
    board.replaceChildren(...Array.from({ length: height }, () => row.cloneNode(true)));
    saper.cells = [...board.querySelectorAll(".cell")];
    saper.cells.forEach((made, index) => (made.cellNumber = index));
    saper.cells[0].tabIndex = 0;
    pane.scrollTo(0, 0);
    game.style.setProperty("--columns", width);
    game.style.setProperty("--rows", height);
  };

  // A cell's rounded corners let a press through to its row.
  saper.cellAt = (x, y, target = document.elementFromPoint(x, y)) => {
    if (target?.parentElement !== board) return target?.closest("#board .cell");
    const distance = (cell) => {
      const box = cell.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    };
    return [...target.children].reduce((one, other) => (distance(other) < distance(one) ? other : one));
  };

  const put = (cell, name, value) => {
    if (value) cell.setAttribute(name, value);
    else cell.removeAttribute(name);
  };

  // A line for each look, with tabs between its parts: the face, whether it is dimmed, the mark,
  // the chance, whether it is the player's move, and the spoken state; then the index and the
  // spoken place of each cell that has it.
  saper.paintCells = (batch) => {
    for (const line of batch.split("\n")) {
      const [face, dimmed, mark, chance, move, state, ...cells] = line.split("\t");
      for (let at = 0; at < cells.length; at += 2) {
        const cell = saper.cells[cells[at]];
        cell.setAttribute("data-cell", face);
        cell.setAttribute("aria-label", `${state}, ${cells[at + 1]}`);
        if (dimmed || cell.dimmed) cell.toggleAttribute("data-dimmed", Boolean(dimmed));
        if (mark || cell.mark) put(cell, "data-mark", mark);
        if (chance || cell.chance) put(cell, "data-chance", chance);
        if (move || cell.move) cell.toggleAttribute("data-move", Boolean(move));
        cell.firstChild.firstChild.data = state;
        Object.assign(cell, { dimmed, mark, chance, move });
      }
    }
  };

  const showHiddenSides = () => {
    const beyond = {
      left: pane.scrollLeft,
      up: pane.scrollTop,
      right: pane.scrollWidth - pane.clientWidth - pane.scrollLeft,
      down: pane.scrollHeight - pane.clientHeight - pane.scrollTop,
    };
    const sides = Object.keys(beyond).filter((side) => beyond[side] > 2);
    if (frame.dataset.more !== sides.join(" ")) frame.dataset.more = sides.join(" ");
  };
  pane.addEventListener("scroll", showHiddenSides, { passive: true });
  const watcher = new ResizeObserver(showHiddenSides);
  watcher.observe(pane);
  watcher.observe(board);
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button chords, and must not start the browser's own scrolling.
  board.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
})();
