// The first script of the page, in ES5: a browser too old to parse the others has to be told so.
(function () {
  "use strict";
  // Every browser that has this also has all the syntax that the other scripts use.
  if (Object.hasOwn) return;
  var TOO_OLD = {
    ru: "Этот браузер слишком стар для игры. Нужен Chrome 105, Firefox 115, Safari 16.4 или новее.",
    en: "This browser is too old for the game. It needs Chrome 105, Firefox 115, Safari 16.4 or later."
  };
  var text = /[?&]lang=en\b/.test(location.search) ? TOO_OLD.en : TOO_OLD.ru;
  // <plaintext> makes the rest of the page inert, so nothing more is fetched or run.
  document.write('<body bgcolor="white"><p id="load-error" role="alert">' + text + "</p><plaintext hidden>");
})();
