//! A sheet of working, as a key shows it.

use yew::prelude::*;

use crate::text::sheet::Sheet;

pub(crate) fn working(Sheet { title, headings, rows, code, remarks }: &Sheet) -> Html {
    html! {
        <div class="worked">
            <p><b>{ title }</b></p>
            if !rows.is_empty() {
                <table>
                    if !headings.is_empty() {
                        <thead>
                            <tr>for heading in headings { <th scope="col">{ heading }</th> }</tr>
                        </thead>
                    }
                    <tbody>
                        for cells in rows { <tr>for cell in cells { <td>{ cell }</td> }</tr> }
                    </tbody>
                </table>
            }
            if !code.is_empty() { <pre class="code">{ code }</pre> }
            for remark in remarks { <p class="small">{ remark }</p> }
        </div>
    }
}
