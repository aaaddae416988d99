/// Every feature of a face that looks to the right. `snake.css` shows those that suit its mood.
pub const FACE: &str = concat!(
    r#"<path class="cheeks" d="M17-31h1M17 31h1"/>"#,
    r#"<path class="smile" d="M28-21q22 21 0 42"/>"#,
    r#"<path class="gape" d="M24-19c29-3 29 41 0 38q4-19 0-38z"/>"#,
    r#"<path class="wince" d="M35-18q-12 6-3 12t0 12 3 12"/>"#,
    r#"<path class="tongue" d="M41 0h22l8-8m-8 8l8 8"/>"#,
    r#"<path class="eyes" d="M-12-2a22 22 0 1 1 .1 0zM-12 2a22 22 0 1 0 .1 0z"/>"#,
    r#"<g class="pupils"><path d="M-6-23h.1M-6 23h.1"/><path class="glints" d="M-9-27h.1M-9 19h.1"/></g>"#,
    r#"<path class="lids" d="M-29-10A22 22 0 0 1-10-46zM-29 10A22 22 0 0 0-10 46z"/>"#,
    r#"<path class="glee" d="M-7-35q-20 11 0 22M-7 13q-20 11 0 22"/>"#,
    r#"<path class="daze" d="M-21-33l18 18m0-18l-18 18M-21 15l18 18m0-18l-18 18"/>"#,
);
