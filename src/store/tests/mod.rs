//! The store, over storage in memory.
