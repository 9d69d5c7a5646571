"""The browser side: draws views and turns events into plain values."""
