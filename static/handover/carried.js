// In the game as one file: answers the loader's requests from the blocks at the end of the page.
(() => {
  "use strict";
  const realFetch = window.fetch.bind(window);
  const addressOf = (path) => new URL(path, location.href).href;
  const carried = JSON.parse(document.currentScript.dataset.files);
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  window.fetch = async (resource, options) => {
    const address = addressOf(resource.url || resource);
    const path = carried.find((each) => addressOf(each) === address);
    if (!path) return realFetch(resource, options);
    await parsed;
    try {
      return new Response(decode(document.getElementById(path).textContent));
    } catch {
      // The file was cut short. The loader calls an empty part damaged, and blames no network.
      return new Response("");
    }
  };
})();
