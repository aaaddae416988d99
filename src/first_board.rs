//! Prints the first board, for `scripts/post-build` to put in `index.html`.

fn main() {
    print!("{}", snake::first_board());
}
