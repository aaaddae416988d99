//! Prints the first board, for `scripts/seal` to put in `index.html`.

fn main() {
    print!("{}", snake::first_board());
}
