//! What the store asks of a browser, or of a test's map.

/// Text under keys.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StorageError {
    Blocked,
    Full,
}
