"""Wrappers around the browser's services, such as the DOM, storage, timers and sound."""
