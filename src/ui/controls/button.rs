//! Buttons that dispatch an action.

use yew::prelude::*;

use super::icon::Icon;
use crate::state::Action;
use crate::ui::hooks::use_dispatch;

#[derive(Properties, PartialEq)]
pub(crate) struct ButtonProps {
    /// With none, the button does nothing for now. It keeps the focus, which a disabled one drops.
    pub action: Option<Action>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub node: NodeRef,
    pub children: Html,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <button
            type="button"
            ref={&props.node}
            class={props.class.clone()}
            title={props.title.clone()}
            aria-label={props.label.clone()}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            aria-disabled={props.action.is_none().then_some("true")}
            onclick={props.action.clone().map(|action| dispatch.always(action))}
        >
            { props.children.clone() }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct IconButtonProps {
    pub icon: &'static str,
    pub label: AttrValue,
    pub action: Option<Action>,
    #[prop_or("quiet")]
    pub class: &'static str,
}

#[component]
pub(crate) fn IconButton(IconButtonProps { icon, label, action, class }: &IconButtonProps) -> Html {
    html! {
        <Button action={action.clone()} class={classes!("square", *class)} {label} title={label}>
            <Icon name={*icon} />
        </Button>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct PagerProps {
    /// What is listed, in the plural.
    pub items: &'static str,
    pub count: usize,
    pub per_page: usize,
    pub page: usize,
    pub on_turn: Callback<usize>,
}

/// Earlier and later pages of a long list. It goes round at the ends.
#[component]
pub(crate) fn Pager(
    &PagerProps { items, count, per_page, page, ref on_turn }: &PagerProps,
) -> Html {
    let pages = count.div_ceil(per_page);
    let turn = |icon, way, page: usize| {
        let onclick = on_turn.reform(move |_| page % pages);
        html! {
            <button
                type="button"
                class="square quiet"
                aria-label={format!("{way} {items}")}
                {onclick}
            >
                <Icon name={icon} />
            </button>
        }
    };
    let (first, last) = (page * per_page + 1, count.min((page + 1) * per_page));
    html! {
        if pages > 1 {
            <div class="pager">
                { turn("i-left", "Earlier", page + pages - 1) }
                { format!("{first} to {last} of {}", crate::text::words::grouped(count)) }
                { turn("i-right", "Later", page + 1) }
            </div>
        }
    }
}
