// The first promise to reach Python makes it load asyncio, which holds the page for a fifth of a
// second. So Python calls whatever may return one through this.
(window.saper ??= {}).call = (target, method, argument, done) => {
  Promise.resolve(target[method](argument)).then(
    (value) => done?.(value, false),
    (error) => done?.(error, true),
  );
};
