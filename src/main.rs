//! Starts the page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    snake::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Snake runs in a browser. Start it with scripts/serve.");
}
