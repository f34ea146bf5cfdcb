//! Facedown.
