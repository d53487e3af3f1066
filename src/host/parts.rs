//! The page's own code comes in parts, so that the first screen need not wait for all of it.
//!
//! The build moves a function out of the first download if only [`from_part!`] leads to it.

use std::cell::Cell;
use std::pin::Pin;

use wasm_split_helpers::SplitLoaderError;

use super::slices::pause;
use crate::error::{Error, Result, invalid};

/// An `async fn` has no type that can be named, so one that is kept in a part gives this.
pub(crate) type Later<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// Fetches `$part`, and gives `$function`, whose code is kept there.
macro_rules! from_part {
    ($part:ident, $function:expr, $Signature:ty) => {{
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn fetch() -> crate::Result<$Signature> {
            Ok($function)
        }
        fetch()
    }};
}
pub(crate) use from_part;

impl From<SplitLoaderError> for Error {
    fn from(_: SplitLoaderError) -> Self {
        invalid!("this part of the page did not arrive, so check the connection, or reload")
    }
}

thread_local! {
    /// How many views are waiting for their parts.
    static AWAITED: Cell<usize> = const { Cell::new(0) };
}

/// For a part that a person is waiting for. Nothing more is fetched ahead meanwhile.
pub(crate) async fn urgently<T>(fetching: impl Future<Output = T>) -> T {
    AWAITED.set(AWAITED.get() + 1);
    let fetched = fetching.await;
    AWAITED.set(AWAITED.get() - 1);
    fetched
}

/// The likeliest to be wanted comes first.
fn all() -> [Later<'static, ()>; 5] {
    [
        Box::pin(from_part!(cave, (), ())),
        Box::pin(from_part!(working, (), ())),
        Box::pin(from_part!(worksheet, (), ())),
        Box::pin(from_part!(marking, (), ())),
        Box::pin(from_part!(tools, (), ())),
    ]
}

pub(super) async fn fetch_all() -> Result<()> {
    for part in all() {
        part.await?;
    }
    Ok(())
}

/// A part that fails to come is asked for again when it is needed.
pub(crate) async fn fetch_ahead() {
    const LULL_MS: u32 = 100;
    for part in all() {
        pause(LULL_MS).await;
        while AWAITED.get() > 0 {
            pause(LULL_MS).await;
        }
        _ = part.await;
    }
}
