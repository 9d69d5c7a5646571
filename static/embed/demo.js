// A host page shows the visitor's score, and what the game tells of each result.
document.addEventListener("saper-score", function (event) {
  document.getElementById("player").textContent = event.detail.player;
  document.getElementById("computer").textContent = event.detail.computer;
});

document.addEventListener("saper-result", function (event) {
  document.getElementById("last").textContent = JSON.stringify(event.detail, null, 2);
});
