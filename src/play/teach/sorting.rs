//! The order of a teacher's table, which its visit keeps.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Name,
    Board(usize),
    Finished,
}

/// By name, or with the best mark first, unless it is reversed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sorting {
    pub column: Column,
    pub is_reversed: bool,
}

impl Sorting {
    /// After a press on a column's heading. A second press reverses it.
    pub fn by(self, column: Column) -> Self {
        let is_reversed = self.column == column && !self.is_reversed;
        Self {
            column,
            is_reversed,
        }
    }

    pub fn is_ascending(self) -> bool {
        match self.column {
            Column::Name => !self.is_reversed,
            Column::Board(_) | Column::Finished => self.is_reversed,
        }
    }

    /// One word, such as `name` or `-2`.
    pub(in crate::play) fn write(self) -> String {
        let sign = if self.is_reversed { "-" } else { "" };
        match self.column {
            Column::Name => format!("{sign}name"),
            Column::Board(index) => format!("{sign}{index}"),
            Column::Finished => format!("{sign}finished"),
        }
    }

    pub(in crate::play) fn read(word: &str) -> Option<Self> {
        let column = match word.trim_start_matches('-') {
            "name" => Column::Name,
            "finished" => Column::Finished,
            index => Column::Board(index.parse().ok()?),
        };
        Some(Self {
            column,
            is_reversed: word.starts_with('-'),
        })
    }
}
