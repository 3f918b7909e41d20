//! The card that ends a game in all four.

use leptos::html;
use leptos::prelude::*;

use super::copyable;

/// A result and the next things to do. The game decides where it stands.
/// It takes the focus itself, so that a key still held from the game cannot press one of its buttons.
#[component]
pub fn EndScreen(
    #[prop(into)] title: TextProp,
    /// Throws confetti.
    #[prop(optional)]
    celebrate: bool,
    /// Buttons.
    #[prop(into)]
    actions: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let card = NodeRef::<html::Section>::new();
    card.on_load(|card| drop(card.focus()));
    let title = copyable(title);
    let confetti = || (0..14).map(|piece| view! { <i style=("--piece", piece.to_string())></i> }).collect_view();
    view! {
        <section class="end-screen" node_ref=card tabindex="-1" aria-label=title>
            {celebrate
                .then(|| {
                    view! {
                        <div class="confetti" aria-hidden="true">
                            {confetti()}
                        </div>
                    }
                })}
            <h2>{title}</h2>
            {children.map(|children| children())}
            <div class="actions">{actions.run()}</div>
        </section>
    }
}
