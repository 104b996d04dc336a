//! Every object of a run, with its contents at any time.

use super::value::{ObjectId, Time, Value};
use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The fewest edits between two copies of an object. A larger one waits for as many edits as it
/// has items, so the copies never outweigh the edits.
const BETWEEN_COPIES: usize = 48;

/// A map or a record holds each key followed by its value.
pub type Items = VecDeque<Value>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    List,
    Tuple,
    Set,
    Map,
    Record,
    Letters,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::List, Self::Tuple, Self::Set, Self::Map, Self::Record, Self::Letters];

    pub fn has_pairs(self) -> bool {
        matches!(self, Self::Map | Self::Record)
    }

    pub fn has_keys(self) -> bool {
        self.has_pairs() || self == Self::Set
    }

    fn width(self) -> usize {
        1 + usize::from(self.has_pairs())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Replace,
    Insert,
    /// The edit's value is the item or the key that went.
    Remove,
}

#[derive(Debug, Clone, Copy)]
pub struct Edit {
    pub time: Time,
    pub object: ObjectId,
    pub place: u32,
    pub action: Action,
    pub value: Value,
}

impl Edit {
    pub fn apply(&self, kind: Kind, items: &mut Items) {
        let place = self.place as usize;
        match self.action {
            Action::Replace => items[place] = self.value,
            Action::Insert => items.insert(place, self.value),
            // The last entry fills the gap, so that no other has to move.
            Action::Remove if kind.has_keys() => {
                (place..place + kind.width()).rev().for_each(|at| _ = items.swap_remove_back(at));
            }
            Action::Remove => _ = items.remove(place),
        }
    }
}

#[derive(Debug)]
pub struct Object {
    pub kind: Kind,
    pub born: Time,
    /// The first object that it was put in.
    pub holder: Option<ObjectId>,
    /// A map of what a JavaScript array holds at other indices than its own, such as negative ones.
    pub extras: Option<ObjectId>,
    /// What it holds at the end.
    pub last: Items,
    edit_count: u32,
    copied_at: u32,
    /// Where its edits begin in `Heap::by_object`.
    first_edit: u32,
}

#[derive(Debug, Default)]
pub struct Heap {
    pub objects: Vec<Object>,
    /// In order of time.
    pub edits: Vec<Edit>,
    by_object: Vec<u32>,
    /// An object's items after so many of its edits.
    copies: HashMap<ObjectId, Vec<(u32, Items)>>,
    /// Where each key stands, while the recording is being read.
    places: HashMap<(ObjectId, u64), u32>,
}

impl Heap {
    pub fn object(&self, id: ObjectId) -> &Object {
        &self.objects[id as usize]
    }

    pub fn edits_of(&self, id: ObjectId) -> impl DoubleEndedIterator<Item = &Edit> {
        self.own_edits(id).iter().map(|&edit| &self.edits[edit as usize])
    }

    /// The edits made from one time to another, both included.
    pub fn edits_during(&self, from: Time, to: Time) -> &[Edit] {
        let later = &self.edits[self.edits.partition_point(|edit| edit.time < from)..];
        &later[..later.partition_point(|edit| edit.time <= to)]
    }

    fn own_edits(&self, id: ObjectId) -> &[u32] {
        let object = self.object(id);
        &self.by_object[object.first_edit as usize..][..object.edit_count as usize]
    }

    pub fn items(&self, id: ObjectId, time: Time) -> Items {
        let (object, own) = (self.object(id), self.own_edits(id));
        let done = own.partition_point(|&edit| self.edits[edit as usize].time <= time);
        if done == own.len() {
            return object.last.clone();
        }
        let copies = self.copies.get(&id).map_or(&[][..], Vec::as_slice);
        let earlier = &copies[..copies.partition_point(|(count, _)| *count as usize <= done)];
        let (count, mut items) = earlier.last().cloned().unwrap_or_default();
        for &edit in &own[count as usize..done] {
            self.edits[edit as usize].apply(object.kind, &mut items);
        }
        items
    }

    /// The keys and values of a map or a record.
    pub fn pairs(&self, id: ObjectId, time: Time) -> Vec<(Value, Value)> {
        let items = Vec::from(self.items(id, time));
        items.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
    }

    pub(super) fn create(&mut self, kind: Kind, born: Time) -> ObjectId {
        let (last, holder, extras) = (Items::new(), None, None);
        let (edit_count, copied_at, first_edit) = (0, 0, 0);
        self.objects.push(Object {
            kind,
            born,
            holder,
            extras,
            last,
            edit_count,
            copied_at,
            first_edit,
        });
        self.objects.len() as ObjectId - 1
    }

    fn edit(&mut self, time: Time, id: ObjectId, place: usize, action: Action, value: Value) {
        let edit = Edit { time, object: id, place: place as u32, action, value };
        if let Some(held) = value.object().filter(|&held| held != id) {
            self.objects[held as usize].holder.get_or_insert(id);
        }
        let object = &mut self.objects[id as usize];
        edit.apply(object.kind, &mut object.last);
        object.edit_count += 1;
        if (object.edit_count - object.copied_at) as usize > object.last.len().max(BETWEEN_COPIES) {
            object.copied_at = object.edit_count;
            self.copies.entry(id).or_default().push((object.edit_count, object.last.clone()));
        }
        self.edits.push(edit);
    }

    pub(super) fn splice(
        &mut self,
        time: Time,
        id: ObjectId,
        place: usize,
        going: usize,
        coming: &[Value],
    ) -> Option<()> {
        let object = self.object(id);
        if object.kind.has_keys() || place.checked_add(going)? > object.last.len() {
            return None;
        }
        for (offset, &value) in coming.iter().enumerate() {
            let action = if offset < going { Action::Replace } else { Action::Insert };
            self.edit(time, id, place + offset, action, value);
        }
        for at in (place + coming.len()..place + going).rev() {
            self.edit(time, id, at, Action::Remove, self.object(id).last[at]);
        }
        Some(())
    }

    /// The object that holds this one's keys.
    fn keyed(&mut self, id: ObjectId) -> ObjectId {
        let &Object { kind, born, extras, .. } = self.object(id);
        extras.or(kind.has_keys().then_some(id)).unwrap_or_else(|| {
            let extras = self.create(Kind::Map, born);
            self.objects[id as usize].extras = Some(extras);
            self.objects[extras as usize].holder = Some(id);
            extras
        })
    }

    pub(super) fn put(&mut self, time: Time, id: ObjectId, key: Value, value: Value) {
        let id = self.keyed(id);
        let (kind, end) = (self.object(id).kind, self.object(id).last.len());
        match self.place_of(id, key) {
            Some(place) if kind.has_pairs() => {
                self.edit(time, id, place + 1, Action::Replace, value)
            }
            Some(_) => {}
            None => {
                self.places.insert((id, self.digest(key)), end as u32);
                self.edit(time, id, end, Action::Insert, key);
                if kind.has_pairs() {
                    self.edit(time, id, end + 1, Action::Insert, value);
                }
            }
        }
    }

    pub(super) fn delete(&mut self, time: Time, id: ObjectId, key: Value) {
        let id = self.keyed(id);
        if let Some(place) = self.place_of(id, key) {
            self.places.remove(&(id, self.digest(key)));
            self.edit(time, id, place, Action::Remove, key);
            if let Some(&moved) = self.object(id).last.get(place) {
                self.places.insert((id, self.digest(moved)), place as u32);
            }
        }
    }

    fn place_of(&self, id: ObjectId, key: Value) -> Option<usize> {
        let place = *self.places.get(&(id, self.digest(key)))? as usize;
        (place < self.object(id).last.len()).then_some(place)
    }

    /// Equal for keys whose contents are equal.
    fn digest(&self, key: Value) -> u64 {
        let mut hasher = DefaultHasher::new();
        let mut waiting = vec![key];
        // A key that holds itself would otherwise never end.
        for _ in 0..256 {
            match waiting.pop() {
                None => break,
                Some(Value::Object(id)) => {
                    let items = &self.object(id).last;
                    (0, items.len()).hash(&mut hasher);
                    waiting.extend(items.iter().take(256));
                }
                Some(Value::Whole(number) | Value::Float(number)) => {
                    (1, (number + 0.0).to_bits()).hash(&mut hasher)
                }
                Some(Value::Text(text) | Value::Char(text) | Value::Other(text)) => {
                    (2, text).hash(&mut hasher)
                }
                Some(other) => {
                    (3, other == Value::Truth(true), other == Value::Nothing).hash(&mut hasher)
                }
            }
        }
        hasher.finish()
    }

    /// Groups the edits by object, once all have been read.
    pub(super) fn finish(&mut self) {
        self.places = HashMap::new();
        let mut next = Vec::with_capacity(self.objects.len());
        self.objects.iter_mut().fold(0, |first, object| {
            object.first_edit = first;
            next.push(first);
            first + object.edit_count
        });
        self.by_object = vec![0; self.edits.len()];
        for (index, edit) in self.edits.iter().enumerate() {
            let slot = &mut next[edit.object as usize];
            self.by_object[*slot as usize] = index as u32;
            *slot += 1;
        }
    }
}
