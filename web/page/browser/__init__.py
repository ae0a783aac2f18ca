"""One browser API a module: history, IndexedDB, dates, files, audio and the device."""
