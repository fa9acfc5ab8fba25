//! Keeps a thread's last stack of batches for its next search. Getting that memory from the system
//! again would take a sixth of a search of ten moves.

use std::cell::Cell;
use std::mem::{Discriminant, discriminant};
use std::ops::{Deref, DerefMut};

use crate::batch::Batches;
use crate::kernel::Kernel;
use crate::layout::Layout;

/// A larger stack is freed.
const KEPT_BYTES: usize = 1 << 20;

/// The kernel, the side and the bits of a code: all that batches depend on.
type Shape = (Discriminant<Kernel>, usize, usize);

thread_local! {
    static LAST: Cell<Option<(Shape, Box<dyn Batches>)>> = const { Cell::new(None) };
}

/// Batches that may hold old boards. That is harmless, since each is written before it is read.
pub(crate) struct Reused(Option<(Shape, Box<dyn Batches>)>);

impl Reused {
    pub(crate) fn new(kernel: Kernel, layout: Layout) -> Reused {
        let shape = (discriminant(&kernel), layout.side(), layout.bits());
        let last = LAST.take().filter(|(its_shape, _)| *its_shape == shape);
        Reused(last.or_else(|| Some((shape, kernel.batches(layout)))))
    }
}

impl Deref for Reused {
    type Target = dyn Batches;

    fn deref(&self) -> &Self::Target {
        &*self.0.as_ref().expect("only `drop` takes it").1
    }
}

impl DerefMut for Reused {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0.as_mut().expect("only `drop` takes it").1
    }
}

impl Drop for Reused {
    fn drop(&mut self) {
        // A thread that is ending keeps nothing.
        let _ = LAST.try_with(|last| {
            last.set(self.0.take().filter(|(_, kept)| kept.bytes() <= KEPT_BYTES))
        });
    }
}
