// The game's sounds.
window.saper.playSound = () => {};
