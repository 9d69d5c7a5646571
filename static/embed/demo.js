// A host page keeps its own score from the game's results.
document.addEventListener("saper-result", ({ detail }) => {
  const points = document.getElementById(detail.winner);
  points.textContent = Number(points.textContent) + 1;
  document.getElementById("last").textContent = JSON.stringify(detail, null, 2);
});
