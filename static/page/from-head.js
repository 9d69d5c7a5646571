// What the script in the head, head/main.js, hands over. It is bundled apart, so importing one of
// its modules here would run that module a second time, with a state of its own.
export const { fillScreen, holdLevels, host, look, seat, setLook, tellHost } = window.saper.head;
