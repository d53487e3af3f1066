//! The link between a symbol and its square.

use web_sys::Element;
use yew::prelude::*;

use crate::host::dom;
use crate::wumpus::Square;
use crate::wumpus::world::Size;

pub(super) struct Pointing {
    pub square: Option<Square>,
    /// For an element that holds symbols.
    pub on_symbol: Callback<PointerEvent>,
    pub on_square: Callback<Option<Square>>,
}

#[hook]
pub(super) fn use_pointing(size: Size) -> Pointing {
    let pointed = use_state_eq(|| None::<Square>);
    let square = pointed.filter(|&square| size.contains(square));
    // There may be a thousand symbols on show, so they are marked rather than drawn again.
    use_effect_with(square.map(|square| size.index(square)), |index| {
        let marked =
            index.map(|index| dom::mark(&format!("[data-square='{index}']"), "data-pointed"));
        move || drop(marked)
    });
    let on_square = use_callback(pointed.setter(), |square, pointed| pointed.set(square));
    let on_symbol =
        use_callback((on_square.clone(), size), |event: PointerEvent, (point, size)| {
            let Some(target) = event.target_dyn_into::<Element>() else { return };
            if !matches!(target.closest(".cells"), Ok(Some(_))) {
                let symbol = target.closest("[data-square]").ok().flatten();
                let index =
                    symbol.and_then(|symbol| symbol.get_attribute("data-square")?.parse().ok());
                point.emit(index.map(|index| size.square(index)));
            }
        });
    Pointing { square, on_symbol, on_square }
}
