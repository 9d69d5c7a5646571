// The page's own way into the storage that Python uses, for what cannot wait for Python.

export function stored(key, area = "localStorage") {
  try {
    const data = JSON.parse(window[area].getItem(`saper:${key}`));
    // Python has the last word, and each use checks what it takes.
    return typeof data === "object" ? data : null;
  } catch {
    return null;
  }
}

/** For what only the page's own scripts keep: the zoom, and the place in the field. */
export function store(key, data, area = "localStorage") {
  try {
    window[area].setItem(`saper:${key}`, JSON.stringify({ v: 1, ...data }));
  } catch {
    // Python tells the player that nothing is being kept.
  }
}

/** For Python, which would be slow to sift a thousand keys. Given a list of them, `stringify` writes only those. */
export const storedEntries = (area, prefix) => JSON.stringify(area, Object.keys(area).filter((key) => key.startsWith(prefix)));
