//! The page's own code comes in parts, so that the first screen need not wait for all of it.
//!
//! The build moves a function out of the first download if only [`from_part!`] leads to it.

use std::pin::Pin;

use wasm_split_helpers::SplitLoaderError;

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
        invalid!("this part of the page did not arrive, so check the connection")
    }
}

/// One at a time and the likeliest first, which leaves room for a part that a press asks for.
pub(crate) async fn fetch_all() -> Result<()> {
    from_part!(cave, || (), fn()).await?;
    from_part!(working, || (), fn()).await?;
    from_part!(worksheet, || (), fn()).await?;
    from_part!(tools, || (), fn()).await?;
    Ok(())
}
