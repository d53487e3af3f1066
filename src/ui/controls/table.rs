//! A table whose first cell in each row is that row's header.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct TableProps {
    pub caption: &'static str,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    #[prop_or_default]
    pub current: Option<usize>,
}

#[component]
pub(crate) fn Table(TableProps { caption, headings, rows, current }: &TableProps) -> Html {
    html! {
        <table>
            <caption class="unseen">{ *caption }</caption>
            <thead><tr>for heading in headings { <th scope="col">{ heading }</th> }</tr></thead>
            <tbody>
                for (index, cells) in rows.iter().enumerate() {
                    <tr class={(*current == Some(index)).then_some("current")}>
                        <th scope="row">{ cells.first().cloned() }</th>
                        for cell in cells.iter().skip(1) { <td>{ cell }</td> }
                    </tr>
                }
            </tbody>
        </table>
    }
}
