"""Builds and serves the site. Runs natively, and is never sent to the browser."""
