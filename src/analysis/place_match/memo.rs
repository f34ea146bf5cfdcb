/// A hash table from well-mixed keys to values. The standard one adds kilobytes to the page.
#[derive(Clone, Debug)]
pub struct Memo {
    /// A power of two of them, at most half in use.
    slots: Box<[(u64, f64)]>,
    used: usize,
}

const VACANT: u64 = 0;

impl Memo {
    pub fn new() -> Self {
        Self {
            slots: vacant_slots(256),
            used: 0,
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<f64> {
        let (found, value) = self.slots[self.slot(key)];
        (found != VACANT).then_some(value)
    }

    pub fn insert(&mut self, key: u64, value: f64) {
        self.used += 1;
        if self.used * 2 > self.slots.len() {
            let larger = vacant_slots(self.slots.len() * 4);
            for entry in std::mem::replace(&mut self.slots, larger) {
                if entry.0 != VACANT {
                    let at = self.slot(entry.0);
                    self.slots[at] = entry;
                }
            }
        }
        let at = self.slot(key);
        self.slots[at] = (key, value);
    }

    /// Where the key is, or would go.
    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut at = key as usize & mask;
        while self.slots[at].0 != key && self.slots[at].0 != VACANT {
            at = (at + 1) & mask;
        }
        at
    }
}

fn vacant_slots(count: usize) -> Box<[(u64, f64)]> {
    vec![(VACANT, 0.0); count].into()
}
